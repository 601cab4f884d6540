import { TURN_ONLY_IDS, tileInfo } from '../../model/catalogue.ts';
import { ORIENTATION_FLAGS, TileFlag, type Cell } from '../../model/cells.ts';
import type { Point, TileKind } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';

export type Turn = 'flipX' | 'flipY' | 'clockwise' | 'anticlockwise';

const BOTH_FLIPS = TileFlag.flipX | TileFlag.flipY;

export function turnFlags(flags: number, turn: Turn): number {
  const rotated = (flags & TileFlag.rotate) !== 0;
  if (turn === 'flipX') return flags ^ (rotated ? TileFlag.flipY : TileFlag.flipX);
  if (turn === 'flipY') return flags ^ (rotated ? TileFlag.flipX : TileFlag.flipY);
  return flags ^ TileFlag.rotate ^ (rotated === (turn === 'clockwise') ? BOTH_FLIPS : 0);
}

function turnAngle(degrees: number, turn: Turn): number {
  const turned = {
    flipX: 180 - degrees,
    flipY: -degrees,
    clockwise: degrees + 90,
    anticlockwise: degrees - 90,
  }[turn];
  return ((turned % 360) + 360) % 360;
}

/** Each mirrored orientation, and the pure turn that points the same way. */
const PURE_TURNS: Readonly<Record<number, number>> = { 1: 0, 2: 3, 9: 8, 10: 11 };

/** The flags that the server understands for this tile. Another mod's tiles keep theirs. */
export function usableFlags(kind: TileKind, id: number, flags: number): number {
  const orientation = flags & ORIENTATION_FLAGS;
  const info = kind === 'design' ? undefined : tileInfo(kind, id);
  if (!info) return orientation;
  if (!info.rotatable) return 0;
  return TURN_ONLY_IDS.includes(id) ? (PURE_TURNS[orientation] ?? orientation) : orientation;
}

/** With `anyFlags`, tiles whose flags DDNet ignores are turned too, for mods that read them. */
export function turnCell(kind: TileKind, cell: Cell, turn: Turn, anyFlags = false): Cell {
  if (cell.id === 0 || kind === 'tele' || kind === 'tune') return cell;
  if (kind === 'speedup') return { ...cell, angle: turnAngle(cell.angle, turn) };
  const flags = turnFlags(cell.flags, turn);
  // A design tile that was opaque still is.
  const free = kind === 'design' || (anyFlags && !TURN_ONLY_IDS.includes(cell.id));
  return { ...cell, flags: free ? flags : usableFlags(kind, cell.id, flags) };
}

export function turnSize({ width, height }: Size, turn: Turn): Size {
  return turn === 'flipX' || turn === 'flipY' ? { width, height } : { width: height, height: width };
}

/** Where a tile of a rectangle of that size ends up. */
export function turnPosition({ x, y }: Point, { width, height }: Size, turn: Turn): Point {
  if (turn === 'flipX') return { x: width - 1 - x, y };
  if (turn === 'flipY') return { x, y: height - 1 - y };
  return turn === 'clockwise' ? { x: height - 1 - y, y: x } : { x: y, y: width - 1 - x };
}
