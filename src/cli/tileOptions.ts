import type { Point, Rect } from '../model/records.ts';

const numbersIn = (text: string, pattern: RegExp): number[] =>
  pattern.exec(text.replaceAll(/\s/g, ''))?.slice(1).map(Number) ?? [];

export function tileOption(flag: string, text: string): Point {
  const [x, y] = numbersIn(text, /^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)$/);
  if (y === undefined) throw new Error(`${flag} takes X,Y in tiles, and not "${text}".`);
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function areaOption(flag: string, text: string): Rect {
  const [x, y, width, height] = numbersIn(text, /^(-?\d+),(-?\d+),(\d+),(\d+)$/);
  if (!(width > 0 && height > 0))
    throw new Error(`${flag} takes X,Y,W,H in whole tiles, with W and H above 0, and not "${text}".`);
  return { x, y, width, height };
}
