import { TileId } from '../../model/catalogue.ts';
import { gridOf, physicsGrid } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { regionBounds, regionContains, type Region } from '../../model/region.ts';
import { forEachTile } from '../../model/tileGrid.ts';
import { numberSpaceOf } from '../../model/tileSearch.ts';
import { counted } from '../../model/words.ts';
import type { Transaction } from '../transaction.ts';
import { cellWriter, storableCell } from './cellWriter.ts';
import { regionInLayer } from './groupShift.ts';
import { hasRoomForHalf, isGameOrFront, otherHalf, wholeIdAt } from './hookthrough.ts';
import type { PaintOptions } from './paint.ts';
import { cellWithId, type TileValues } from './values.ts';
import { sameCell, type Cell } from '../../model/cells.ts';

export interface Replacement {
  readonly fromId: number;
  readonly toId: number;
  /** Only tiles with this teleport, checkpoint, switch or tune number. */
  readonly fromNumber?: number;
  /** The number that the new tiles get, if they have one. */
  readonly toNumber?: number;
  /** For a value that the new tile has and the old one lacked. */
  readonly values: TileValues;
  /** Without one, the whole of each layer. */
  readonly region?: Region;
}

function replaceInLayer(
  transaction: Transaction,
  layerId: LayerId,
  { fromId, toId, fromNumber, toNumber, values, region: area }: Replacement,
  { allowUnused, hookthrough, frame }: PaintOptions,
): number {
  const map = transaction.settle();
  const grid = gridOf(map, layerId);
  const region = area && regionInLayer(map, layerId, area, frame);
  const { kind } = grid;
  const half = hookthrough && isGameOrFront(kind) ? physicsGrid(map, otherHalf(kind)) : undefined;
  const pairHookthrough = hookthrough && [fromId, toId].includes(TileId.hookthrough);
  const write = cellWriter(transaction, layerId, { allowUnused, pairHookthrough });
  const counts = { replaced: 0, unknown: 0, crowded: 0 };
  const successorOf = (cell: Cell): Cell => {
    const kept = cellWithId(kind, cell, toId, values);
    return toNumber !== undefined && numberSpaceOf(kind, toId) ? { ...kept, number: toNumber } : kept;
  };
  let last: { cell: Cell; next: Cell; isKnown: boolean } | undefined;
  const replace = (cell: Cell, x: number, y: number): void => {
    const id = kind === 'game' ? wholeIdAt(grid, half, x, y) : cell.id;
    if (id !== fromId || (region && !regionContains(region, { x, y }))) return;
    if (fromNumber !== undefined && cell.number !== fromNumber) return;
    // Neighbours are mostly alike.
    if (!last || !sameCell(last.cell, cell)) {
      const next = successorOf(cell);
      last = { cell, next, isKnown: storableCell(kind, next, allowUnused) !== null };
    }
    if (!last.isKnown) counts.unknown++;
    else if (toId === TileId.hookthrough && !hasRoomForHalf(half, x, y)) counts.crowded++;
    else {
      write(x, y, last.next);
      counts.replaced++;
    }
  };
  forEachTile(grid, replace, (region && regionBounds(region)) ?? undefined);
  const note = (count: number, reason: string): unknown =>
    count > 0 &&
    transaction.notes.add(`Left ${counted(count, 'tile')} of the ${kind} layer alone: ${reason}.`);
  note(counts.unknown, 'that layer does not know the new tile');
  note(counts.crowded, `a hookthrough would destroy what the ${half?.kind} layer has there`);
  return counts.replaced;
}

/** Swaps one tile for another and destroys no third. Cells keep their flags and values. Returns how many changed. */
export function replaceTiles(
  transaction: Transaction,
  layerIds: readonly LayerId[],
  replacement: Replacement,
  options: PaintOptions,
): number {
  // Game goes first, so that a hookthrough is replaced as a whole and once.
  const isGame = (id: LayerId): number => Number(gridOf(transaction.map, id).kind === 'game');
  return [...layerIds]
    .sort((a, b) => isGame(b) - isGame(a))
    .reduce((count, layerId) => count + replaceInLayer(transaction, layerId, replacement, options), 0);
}
