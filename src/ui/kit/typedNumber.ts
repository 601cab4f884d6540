export interface NumberRange {
  readonly min: number;
  readonly max: number;
  /** Whole numbers only, unless given. */
  readonly decimals?: number;
}

/** The number that a person typed, or a sentence saying what to type instead. */
export function parseTypedNumber(text: string, { min, max, decimals = 0 }: NumberRange): number | string {
  const plain = text.normalize('NFKC').trim().replace('−', '-');
  // A comma is a decimal mark in much of the world. In a whole number it could be either, so it is refused.
  const pattern = decimals > 0 ? /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/ : /^[+-]?\d+$/;
  const value = pattern.test(plain) ? Number(plain.replace(',', '.')) : NaN;
  if (value >= min && value <= max) return value === 0 ? 0 : value;
  return `Type a ${decimals > 0 ? '' : 'whole '}number from ${min} to ${max}.`;
}

/** Two numbers however they are set off, so that "x: 431.5, y: 80" pasted from the game works. */
export function parseTypedPoint(text: string): { x: number; y: number } | null {
  const numbers = text
    .normalize('NFKC')
    .replaceAll('−', '-')
    .match(/-?\d{1,9}(\.\d+)?/g);
  return numbers?.length === 2 ? { x: Number(numbers[0]), y: Number(numbers[1]) } : null;
}
