/** Stirs a number into a 32-bit hash. */
export function mixed(hash: number, value: number): number {
  const stirred = Math.imul(hash ^ value, 0x9e3779b1);
  const again = Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/** The same numbers for the same seed, and a seed is all that it holds. */
export class Random {
  private count = 0;

  constructor(seed: number) {
    this.restart(seed);
  }

  restart(seed: number): void {
    this.count = mixed(0x2545f491, seed);
  }

  /** 30 bits, so that it stays a small integer for the engine. */
  bits(): number {
    this.count = (this.count + 0x6d2b79f5) | 0;
    return mixed(this.count, this.count >>> 16) >>> 2;
  }

  /** From 0 up to `limit`, without it. */
  below(limit: number): number {
    return ((this.bits() / 2 ** 30) * limit) | 0;
  }

  chance(share: number): boolean {
    return this.bits() < share * 2 ** 30;
  }

  /** Up to `most` either way, and more often near 0. */
  spread(most: number): number {
    return this.below(most + 1) - this.below(most + 1);
  }
}
