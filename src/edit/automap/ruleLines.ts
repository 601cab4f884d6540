import { TileFlag } from '../../model/cells.ts';
import type { Condition, Modulo, TilePattern } from './rules.ts';

/** A line whose numbers are missing. */
export class RuleSyntaxError extends Error {}

export type Warn = (message: string) => void;

const FLAGS = new Map<string, number>([
  ['XFLIP', TileFlag.flipX],
  ['YFLIP', TileFlag.flipY],
  ['ROTATE', TileFlag.rotate],
]);
const LARGEST_INTEGER = 2 ** 31 - 1;

const flagsOf = (words: readonly string[]): number =>
  words.reduce((flags, word) => flags | (FLAGS.get(word) ?? 0), 0);

/** As in C, a number ends at its last digit, and what follows is the next word. */
function takeIntegers(text: string, count: number, usage: string): [numbers: number[], words: string[]] {
  const numbers: number[] = [];
  let rest = text;
  while (numbers.length < count) {
    const digits = /^[ \t]*[+-]?\d+/.exec(rest)?.[0];
    if (!digits) throw new RuleSyntaxError(usage);
    if (Math.abs(Number(digits)) > LARGEST_INTEGER)
      throw new RuleSyntaxError(`${digits.trim()} is too large.`);
    numbers.push(Number(digits) | 0);
    rest = rest.slice(digits.length);
  }
  return [numbers, rest.split(/[ \t]+/).filter(Boolean)];
}

function warnOfStrayWords(
  words: readonly string[],
  isUsed: (word: string, at: number) => boolean,
  warn: Warn,
): void {
  const stray = words.find((word, at) => !isUsed(word, at));
  if (stray && !/^(#|\/\/)/.test(stray)) warn(`"${stray}" means nothing here and is ignored.`);
}

export function readIndex(text: string, warn: Warn): { id: number; flags: number } {
  const [[id], words] = takeIntegers(text, 1, 'Index needs a tile number, as in "Index 16".');
  if (id < 0 || id > 255) warn(`Tiles run from 0 to 255, so ${id} writes tile ${id & 255}.`);
  warnOfStrayWords(words, (word, at) => at < 3 && (FLAGS.has(word) || word === 'NONE'), warn);
  return { id: id & 255, flags: flagsOf(words.slice(0, 3)) };
}

function readPatterns(words: readonly string[], warn: Warn): TilePattern[] {
  const patterns: TilePattern[] = [];
  for (let at = 0; ;) {
    const [[id], glued] = takeIntegers(
      words[at] ?? '',
      1,
      `${at ? 'OR' : 'This test'} needs a tile number after it.`,
    );
    const following = [...glued, ...words.slice(at + 1, at + 5)];
    const isFlagged = FLAGS.has(following[0]);
    const or = following.slice(0, isFlagged ? 4 : 2).indexOf('OR');
    const own = or < 0 ? following : following.slice(0, or);
    patterns.push({ id, flags: isFlagged ? flagsOf(own.slice(0, 3)) : own[0] === 'NONE' ? 0 : null });
    if (id < -1 || id > 255) warn(`No cell has the id ${id}.`);
    warnOfStrayWords(
      own,
      (word, n) => (isFlagged ? n < 3 && FLAGS.has(word) : n === 0 && word === 'NONE'),
      warn,
    );
    if (or < 0) return patterns;
    at += or + 2;
  }
}

export const ANY_EMPTY: readonly TilePattern[] = [{ id: 0, flags: null }];

export function readPos(text: string, warn: Warn): Condition | null {
  const [[dx, dy], [test, ...list]] = takeIntegers(text, 2, 'Pos needs two offsets, as in "Pos 0 -1 EMPTY".');
  if (!test) throw new RuleSyntaxError('Pos needs a test: EMPTY, FULL, INDEX or NOTINDEX.');
  if (test === 'EMPTY' || test === 'FULL') {
    warnOfStrayWords(list, () => false, warn);
    return { dx, dy, negated: test === 'FULL', patterns: ANY_EMPTY };
  }
  if (test === 'INDEX' || test === 'NOTINDEX')
    return { dx, dy, negated: test === 'NOTINDEX', patterns: readPatterns(list, warn) };
  warn(`"${test}" is not EMPTY, FULL, INDEX or NOTINDEX, so the line is ignored.`);
  return null;
}

/** DDNet works in 32-bit floats, and the rounding decides some cells. */
export function readProbability(text: string, warn: Warn): number {
  const match = /^[ \t]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(%?)(.*)/i.exec(text);
  if (!match) throw new RuleSyntaxError('Random needs a number, as in "Random 20" or "Random 5%".');
  const [, digits, percent, rest] = match;
  warnOfStrayWords(rest.split(/[ \t]+/).filter(Boolean), () => false, warn);
  const value = Math.fround(Number(digits));
  return Math.fround(percent ? value / 100 : 1 / value);
}

export function readModulo(text: string): Modulo {
  const [[x, y, offsetX, offsetY]] = takeIntegers(
    text,
    4,
    'Modulo needs four numbers, as in "Modulo 2 2 0 0".',
  );
  return { modulusX: x || 1, modulusY: y || 1, offsetX, offsetY };
}
