import { TileId } from '../../model/catalogue.ts';
import { gridOf, physicsGrid, type MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { minus, plus } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import {
  forEachRun,
  rectsOutside,
  rectsOf,
  regionArea,
  regionBounds,
  regionOfRuns,
  shiftRegion,
  type Region,
  type Run,
} from '../../model/region.ts';
import { forEachTile, gridRect, idAt, type TileGrid } from '../../model/tileGrid.ts';
import { regionsTakenIn } from '../../model/tileMove.ts';
import { transact, type Transaction } from '../transaction.ts';
import { brushRegion, isAirBrush, turnBrush, type Brush } from './brush.ts';
import { groupShift } from './groupShift.ts';
import { hasRoomForHalf, isGameOrFront, otherHalf } from './hookthrough.ts';
import { turnSize, type Turn } from './orientation.ts';
import { eraseRegion, stampBrush, type PaintOptions } from './paint.ts';
import { copyRegion } from './regionEdits.ts';
import type { Cell } from '../../model/cells.ts';
import { tilesWhere } from '../../model/gridScan.ts';

/**
 * Tiles that were lifted out of a map to be moved or turned. It keeps all of them and all that lies beneath, so
 * nothing is lost at the places that they only pass.
 */
export interface Floating {
  /** One for each piece of the brush. */
  readonly layerIds: readonly LayerId[];
  readonly brush: Brush;
  readonly topLeft: Point;
  /** Since they were lifted. */
  readonly turns: readonly Turn[];
  /** The map without them. */
  readonly beneath: MapDocument;
  readonly options: PaintOptions;
}

/** Null for an empty region. */
export function lift(
  map: MapDocument,
  layerIds: readonly LayerId[],
  region: Region,
  options: PaintOptions,
): Floating | null {
  const [brush, bounds] = [copyRegion(map, layerIds, region, options.frame), regionBounds(region)];
  if (!brush || !bounds) return null;
  const beneath = transact(map, (edit) => eraseRegion(edit, layerIds, region, options));
  return { layerIds, brush, topLeft: { x: bounds.x, y: bounds.y }, turns: [], beneath, options };
}

export const floatingRegion = ({ brush, topLeft }: Floating): Region => brushRegion(brush, topLeft);

export const shiftFloating = (floating: Floating, by: Point): Floating => ({
  ...floating,
  topLeft: plus(floating.topLeft, by),
});

/** Flips or turns about the centre. */
export function turnFloating(floating: Floating, turn: Turn): Floating {
  const { brush, options } = floating;
  const size = turnSize(brush, turn);
  // Rounding towards zero lets four turns, or a turn and its opposite, end where they began.
  const by = {
    x: Math.trunc((brush.width - size.width) / 2),
    y: Math.trunc((brush.height - size.height) / 2),
  };
  return {
    ...shiftFloating(floating, by),
    brush: turnBrush(brush, turn, options.allowUnused),
    turns: [...floating.turns, turn],
  };
}

/** Its own layers, and the one that holds the other half of their hookthroughs. */
export function layersTouchedBy({ layerIds, beneath, options }: Floating): LayerId[] {
  const hasHalves = options.hookthrough && layerIds.some((id) => isGameOrFront(gridOf(beneath, id).kind));
  return [...beneath.grids].flatMap(([id, { kind }]) =>
    layerIds.includes(id) || (hasHalves && isGameOrFront(kind)) ? id : [],
  );
}

/** Takes the tiles out of the map, which then shows what lay beneath them. */
export function takeUp(transaction: Transaction, floating: Floating): void {
  const rects = rectsOf(floatingRegion(floating));
  for (const id of layersTouchedBy(floating)) {
    const [cells, source] = [transaction.cells(id), gridOf(floating.beneath, id)];
    const shift = groupShift(transaction.map, id, floating.options.frame);
    for (const rect of rects) cells.copyFrom(source, { ...rect, ...plus(rect, shift) }, plus(rect, shift));
  }
  transaction.settle();
}

/** Moves the tiles from where they lie in the map to another place. */
export function carry(transaction: Transaction, from: Floating, to: Floating): void {
  takeUp(transaction, from);
  const pieces = to.brush.pieces.map((piece, at) => ({ ...piece, layerId: to.layerIds[at] }));
  // Without `destructive`, a brush of air would erase what it lands on.
  if (to.options.destructive || !isAirBrush(to.brush))
    stampBrush(transaction, to.layerIds, { ...to.brush, pieces }, to.topLeft, {
      ...to.options,
      verbatim: true,
    });
}

/** After the transaction has resized or shifted their layers, puts down the tiles that now have room, and counts them. */
export function landInNewRoom(transaction: Transaction, floating: Floating): number {
  const { layerIds, brush, topLeft, beneath, options } = floating;
  const leadId = layerIds.find((id) => gridOf(beneath, id).kind !== 'design') ?? layerIds[0];
  const moves = transaction.moves.get(leadId);
  if (!moves || layerIds.some((id) => !transaction.map.grids.has(id))) return 0;
  const inLead = groupShift(beneath, leadId, options.frame);
  const parts = regionsTakenIn(shiftRegion(strandedRegion(floating), inLead), gridOf(beneath, leadId), moves);
  const pieces = brush.pieces.map((piece, at) => ({ ...piece, layerId: layerIds[at] }));
  for (const { region, by } of parts) {
    const mask = shiftRegion(region, minus({ x: 0, y: 0 }, plus(topLeft, inLead)));
    stampBrush(transaction, layerIds, { ...brush, pieces, mask }, plus(topLeft, by), {
      ...options,
      destructive: false,
      verbatim: true,
    });
  }
  return parts.reduce((sum, { region }) => sum + regionArea(region), 0);
}

/** The places of the tiles that do not land: outside their layer, or on a tile that they may not paint over. */
export function strandedRegion({ layerIds, brush, topLeft, beneath, options }: Floating): Region {
  const runs: Run[] = [];
  layerIds.forEach((id, at) => {
    const grid = gridOf(beneath, id);
    const corner = plus(topLeft, groupShift(beneath, id, options.frame));
    const half: TileGrid | undefined =
      options.hookthrough && isGameOrFront(grid.kind)
        ? physicsGrid(beneath, otherHalf(grid.kind))
        : undefined;
    const isFree = (tileId: number, { x, y }: Point): boolean =>
      idAt(grid, x, y) === 0 && (tileId !== TileId.hookthrough || hasRoomForHalf(half, x, y));
    const piece = brush.pieces[at].grid;
    const room = { ...gridRect(grid), x: -corner.x, y: -corner.y };
    for (const outside of rectsOutside(room, gridRect(piece)))
      forEachRun(
        tilesWhere(piece, () => true, outside),
        (y, left, right) => runs.push([topLeft.y + y, topLeft.x + left, topLeft.x + right]),
      );
    if (options.destructive) return;
    const markIfTaken = (cell: Cell, x: number, y: number): void => {
      if (!isFree(cell.id, plus(corner, { x, y })))
        runs.push([topLeft.y + y, topLeft.x + x, topLeft.x + x + 1]);
    };
    forEachTile(piece, markIfTaken, room);
  });
  return regionOfRuns(runs);
}
