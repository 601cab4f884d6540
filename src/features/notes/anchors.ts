// In a room nobody moves a pin. It names the columns and rows that it lies on, as patches do, and every page looks up
// where those are now. So it moves exactly once for each insertion, whoever made it and in whatever order it arrived.

import { WORLD_PER_TILE, type Point } from '../../model/records.ts';
import { rectBetween } from '../../model/region.ts';
import { tileOfWorld } from '../../model/view.ts';
import { lengthOf, liveSpans, type Axis, type Lines } from '../../room/lines.ts';
import type { Placed } from './followMoves.ts';
import { NOTE_LIMITS } from './note.ts';

/** A line's name, and for a place outside the map how far it is from that line. */
type LineAnchor = readonly [origin: string, number: number, offset: number];
export type Anchor = readonly [column: LineAnchor, row: LineAnchor];

function lineAnchor(axis: Axis, position: number): LineAnchor {
  const inside = Math.max(Math.min(position, lengthOf(liveSpans(axis)) - 1), 0);
  const [origin, number] = liveSpans(axis, inside, inside + 1)[0];
  return [origin, number, position - inside];
}

/** A deleted line is where its gap closed. Undefined if the anchor is malformed, or its line has not arrived yet. */
function positionOf(axis: Axis, anchor: unknown): number | undefined {
  const [origin, number, offset] = (Array.isArray(anchor) ? anchor : []) as unknown[];
  if (typeof number !== 'number' || typeof offset !== 'number') return undefined;
  if (!Number.isInteger(number) || !Number.isInteger(offset) || Math.abs(offset) > NOTE_LIMITS.tiles / 4)
    return undefined;
  let at = 0;
  for (const [name, first, count, isLive] of axis) {
    if (name === origin && number >= first && number < first + count)
      return at + (isLive ? number - first : 0) + offset;
    if (isLive) at += count;
  }
  return undefined;
}

/** The area's two corners, and then where each tee of the run starts. */
function tilesOf({ area, run }: Placed): Point[] {
  const starts = (run?.tees ?? []).map(({ start }) =>
    start === 'spawn' ? area : tileOfWorld({ x: start[0], y: start[1] }),
  );
  return [area, { x: area.x + area.width - 1, y: area.y + area.height - 1 }, ...starts];
}

export function anchorsOf(placed: Placed, lines: Lines): Anchor[] {
  return tilesOf(placed).map(({ x, y }) => [lineAnchor(lines.x, x), lineAnchor(lines.y, y)]);
}

/** Whatever has no usable anchor stays where it was written. */
export function anchoredPlace(written: Placed, anchors: unknown, lines: Lines): Placed {
  const tiles = tilesOf(written);
  const now = tiles.map(({ x, y }, index) => {
    const anchor: unknown = Array.isArray(anchors) && anchors[index];
    const [column, row] = (Array.isArray(anchor) ? anchor : []) as unknown[];
    return { x: positionOf(lines.x, column) ?? x, y: positionOf(lines.y, row) ?? y };
  });
  const { run } = written;
  const tees = run?.tees.map((tee, teeId) => {
    if (tee.start === 'spawn') return tee;
    const [from, to] = [tiles[teeId + 2], now[teeId + 2]];
    const [x, y] = tee.start;
    const start: [number, number] = [
      x + (to.x - from.x) * WORLD_PER_TILE,
      y + (to.y - from.y) * WORLD_PER_TILE,
    ];
    return { ...tee, start };
  });
  return { area: rectBetween(now[0], now[1]), ...(run && tees && { run: { ...run, tees } }) };
}
