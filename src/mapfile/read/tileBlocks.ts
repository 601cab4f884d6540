import { inflatePieces, readsIntact, type Block, type Datafile } from '../../datafile/index.ts';
import { CELL_LAYOUTS } from '../../model/cells.ts';
import type { TileKind } from '../../model/records.ts';
import { TilesAt, cellsIndexAt, isRunLength, tileKindOf } from '../format.ts';
import type { GridSlabs } from '../gridSlabs.ts';
import { ChunkCollector } from './chunkCollector.ts';

/** All that is needed to read one layer's cells. */
export interface TileBlock {
  readonly kind: TileKind;
  readonly width: number;
  readonly height: number;
  readonly coding: 'plain' | 'run-length' | 'old-cells';
  readonly block: Block | undefined;
}

export interface TilesRead {
  readonly grid: GridSlabs;
  /** If not, the grid holds the cells that came before the damage. */
  readonly intact: boolean;
}

/** In 2010 a switch cell was a number and an id, and a speedup cell a force, a pad and an angle. */
const OLD_STRIDES: Readonly<Partial<Record<TileKind, number>>> = { switch: 2, speedup: 4 };
const SPEEDUP_ID = 28;

export function tileBlockOf(file: Datafile, layerInts: Int32Array): TileBlock {
  const [width, height] = layerInts.subarray(TilesAt.width);
  const kind = tileKindOf(layerInts);
  const block: Block | undefined = file.blocks[layerInts[cellsIndexAt(layerInts)]];
  const hasOldCells = block !== undefined && block.size / (width * height) === OLD_STRIDES[kind];
  const coding = isRunLength(layerInts) ? 'run-length' : hasOldCells ? 'old-cells' : 'plain';
  return { kind, width, height, coding, block };
}

function widenOldCells(old: Uint8Array, kind: TileKind, oldStride: number): Uint8Array {
  const { strideBytes } = CELL_LAYOUTS[kind];
  const cells = new Uint8Array((old.length / oldStride) * strideBytes);
  for (let from = 0, to = 0; from + oldStride <= old.length; from += oldStride, to += strideBytes) {
    if (kind === 'switch') cells.set([old[from], old[from + 1]], to);
    else if (old[from] !== 0) cells.set([old[from], 0, SPEEDUP_ID, 0, old[from + 2], old[from + 3]], to);
  }
  return cells;
}

export function readTileBlock(
  { kind, width, height, coding, block }: TileBlock,
  onInflated?: (byteCount: number) => void,
): TilesRead {
  const collector = new ChunkCollector(width, height, CELL_LAYOUTS[kind].strideBytes);
  const oldStride = coding === 'old-cells' ? OLD_STRIDES[kind] : undefined;
  const inflated = readsIntact(() => {
    for (const piece of block ? inflatePieces(block) : []) {
      if (coding === 'run-length') collector.addRuns(piece);
      else collector.addCells(oldStride ? widenOldCells(piece, kind, oldStride) : piece);
      onInflated?.(piece.length);
    }
  });
  return { grid: { kind, width, height, ...collector.finish() }, intact: inflated && collector.isComplete };
}
