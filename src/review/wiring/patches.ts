import { cached } from '../../model/cached.ts';
import { distance } from '../../model/points.ts';
import type { Point, Rect } from '../../model/records.ts';
import { CHUNK_SHIFT, CHUNK_TILES, forEachChunk, indexInChunk, type TileGrid } from '../../model/tileGrid.ts';
import { piecesOf, piecesTouch, type Piece } from './pieces.ts';

/** Cells of one id and number that touch, corners included: one end of a line. Positions are tiles. */
export interface Patch {
  readonly id: number;
  readonly number: number;
  readonly cellCount: number;
  readonly bounds: Rect;
  /** One of its cells, near the middle. */
  readonly anchor: Point;
}

export interface GridPatches {
  readonly all: readonly Patch[];
  at(tile: Point): Patch | undefined;
}

interface PlacedPiece {
  readonly piece: Piece;
  readonly origin: Point;
  /** The pieces known to be joined to it, itself included. They share the list. */
  group: PlacedPiece[];
  patch?: Patch;
}

const EARLIER_NEIGHBOURS = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;

function join(a: PlacedPiece, b: PlacedPiece): void {
  if (a.group === b.group) return;
  const [small, large] = a.group.length < b.group.length ? [a.group, b.group] : [b.group, a.group];
  for (const member of small) {
    member.group = large;
    large.push(member);
  }
}

function patchOf(group: readonly PlacedPiece[]): Patch {
  let [left, top, right, bottom, cellCount] = [Infinity, Infinity, 0, 0, 0];
  for (const { piece, origin } of group) {
    left = Math.min(left, origin.x + piece.bounds.x);
    top = Math.min(top, origin.y + piece.bounds.y);
    right = Math.max(right, origin.x + piece.bounds.x + piece.bounds.width);
    bottom = Math.max(bottom, origin.y + piece.bounds.y + piece.bounds.height);
    cellCount += piece.cellCount;
  }
  const middle = { x: (left + right - 1) / 2, y: (top + bottom - 1) / 2 };
  const anchor = group
    .map(({ piece, origin }) => ({ x: origin.x + piece.anchor.x, y: origin.y + piece.anchor.y }))
    .reduce((best, tile) => (distance(tile, middle) < distance(best, middle) ? tile : best));
  const { id, number } = group[0].piece;
  return {
    id,
    number,
    cellCount,
    anchor,
    bounds: { x: left, y: top, width: right - left, height: bottom - top },
  };
}

function findPatches(grid: TileGrid): GridPatches {
  const rows: (PlacedPiece[] | undefined)[][] = [];
  const everyPiece: PlacedPiece[] = [];
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    const origin = { x: chunkX * CHUNK_TILES, y: chunkY * CHUNK_TILES };
    (rows[chunkY] ??= [])[chunkX] = piecesOf(grid.kind, chunk).pieces.map((piece) => {
      const placed: PlacedPiece = { piece, origin, group: [] };
      placed.group.push(placed);
      everyPiece.push(placed);
      if (piece.sides.left === 0 && piece.sides.top === 0) return placed;
      for (const [stepX, stepY] of EARLIER_NEIGHBOURS)
        for (const earlier of rows[chunkY + stepY]?.[chunkX + stepX] ?? [])
          if (piecesTouch(piece, earlier.piece, stepX, stepY)) join(placed, earlier);
      return placed;
    });
  });
  const all: Patch[] = [];
  for (const { patch: known, group } of everyPiece) {
    if (known) continue;
    const patch = patchOf(group);
    all.push(patch);
    for (const member of group) member.patch = patch;
  }
  return {
    all,
    at({ x, y }) {
      const chunk = grid.rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
      const index = chunk ? piecesOf(grid.kind, chunk).pieceOfCell[indexInChunk(x, y)] : -1;
      return rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT]?.[index]?.patch;
    },
  };
}

/** For a finished tele, switch or tune grid. */
export const patchesOf = cached(findPatches);
