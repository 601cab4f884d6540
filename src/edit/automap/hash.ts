export const HASH_RANGE = 65536;

export function mix(value: number): number {
  let bits = (value + 1) | 0;
  bits = Math.imul(bits ^ (bits >>> 17), 0xed5ad4bb);
  bits = Math.imul(bits ^ (bits >>> 11), 0xac4c1b51);
  bits = Math.imul(bits ^ (bits >>> 15), 0x31848bab);
  return (bits ^ (bits >>> 14)) >>> 0;
}

const fold = (hash: number, value: number): number => (Math.imul(hash, 31) + mix(value)) | 0;

/** The dice roll of one rule at one cell, below `HASH_RANGE`. */
export function cellHash(seed: number, run: number, rule: number, x: number, y: number): number {
  return mix(Math.imul(fold(fold(fold(fold(fold(1, seed), run), rule), x), y), 31)) % HASH_RANGE;
}
