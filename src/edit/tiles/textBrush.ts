import { makeCell } from '../../model/cells.ts';
import { makeBrush, type Brush } from './brush.ts';

const LETTERS = { firstId: 1, characters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' };
const DIGITS = { firstId: 54, characters: '1234567890' };

function idOfCharacter(character: string): number {
  const run = [LETTERS, DIGITS].find(({ characters }) => characters.includes(character));
  return run ? run.firstId + run.characters.indexOf(character) : 0;
}

/** Capitals without their accents, a line each. */
function linesOf(text: string): string[][] {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toUpperCase()
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => Array.from(line));
}

/** The characters that a font tileset lacks. They become gaps. */
export function charactersWithoutTile(text: string): string[] {
  return [...new Set(linesOf(text).flat())].filter(
    (character) => character.trim() !== '' && idOfCharacter(character) === 0,
  );
}

/** Text as tiles of the game's font tilesets, or null if there is none. */
export function textBrush(text: string): Brush | null {
  const lines = linesOf(text);
  const size = { width: Math.max(...lines.map((line) => line.length)), height: lines.length };
  return size.width === 0
    ? null
    : makeBrush('design', size, (x, y) => makeCell({ id: idOfCharacter(lines[y][x] ?? ' ') }));
}
