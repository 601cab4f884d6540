import { gridFromSlabs } from '../mapfile/gridSlabs.ts';
import { MapFileError, checkFileSize, type MapFileErrorCode } from '../mapfile/problems.ts';
import { completeMap, structureOf, type GridRead, type OpenedMap } from '../mapfile/read/completeMap.ts';
import type { UnreadTiles } from '../mapfile/read/layers.ts';
import type { MapDocument } from '../model/document.ts';
import type { LayerId } from '../model/ids.ts';
import { splitProgress, type JobRunner, type TaskOptions } from './runner.ts';

export interface OpenOptions extends TaskOptions {
  /** Called early with every record of the map but empty grids, so that work on images can start. */
  readonly onStructure?: (map: MapDocument) => void;
}

/** Large enough that messages cost little, small enough that the workers finish together. */
const BATCH_BYTES = 4 * 2 ** 20;
/** The game and front layers hold the spawns, which decide the first view. */
const SPAWN_LAYERS_PRIORITY = 10;

const inflatedBytes = (tiles: UnreadTiles): number => tiles.block?.size ?? 0;
const holdsSpawns = ({ kind }: UnreadTiles): boolean => kind === 'game' || kind === 'front';

/** The largest first, since one that started last would leave the other workers idle. */
function inBatches(layers: readonly UnreadTiles[]): UnreadTiles[][] {
  const batches: UnreadTiles[][] = [];
  let filledBytes = BATCH_BYTES;
  for (const tiles of layers.toSorted((a, b) => inflatedBytes(b) - inflatedBytes(a))) {
    if (filledBytes >= BATCH_BYTES) {
      batches.push([]);
      filledBytes = 0;
    }
    batches[batches.length - 1].push(tiles);
    filledBytes += inflatedBytes(tiles);
  }
  return batches;
}

async function readGrids(
  workers: JobRunner,
  layers: readonly UnreadTiles[],
  { signal, onProgress }: TaskOptions,
): Promise<Map<LayerId, GridRead>> {
  const batches = [
    ...inBatches(layers.filter(holdsSpawns)),
    ...inBatches(layers.filter((tiles) => !holdsSpawns(tiles))),
  ];
  const reporters = splitProgress(
    batches.map((batch) => batch.reduce((sum, tiles) => sum + inflatedBytes(tiles), 0)),
    onProgress,
  );
  const reads = new Map<LayerId, GridRead>();
  const readBatch = async (batch: UnreadTiles[], batchIndex: number): Promise<void> => {
    const input = batch.map((tiles) => ({
      ...tiles,
      block: tiles.block && { ...tiles.block, bytes: tiles.block.bytes.slice() },
    }));
    const results = await workers.run('readTileBlocks', input, {
      signal,
      onProgress: reporters[batchIndex],
      transfer: input.flatMap(({ block }) => (block ? [block.bytes.buffer] : [])),
      priority: holdsSpawns(batch[0]) ? SPAWN_LAYERS_PRIORITY : 0,
    });
    results.forEach(({ grid, intact }, at) =>
      reads.set(batch[at].layerId, { grid: gridFromSlabs(grid), intact }),
    );
    reporters[batchIndex](1);
  };
  await Promise.all(batches.map(readBatch));
  return reads;
}

/** An error loses its class on the way out of a worker. */
function rethrowWithClass(error: unknown): never {
  const isRefusal = error instanceof Error && error.name === 'MapFileError' && 'code' in error;
  throw isRefusal ? new MapFileError(error.code as MapFileErrorCode, error.message) : error;
}

/** Rejects with a `MapFileError` for a file that cannot be opened, and with the signal's reason on cancel. */
export async function openMap(workers: JobRunner, file: Blob, options: OpenOptions = {}): Promise<OpenedMap> {
  checkFileSize(file.size);
  const { signal } = options;
  const index = await workers
    .run('indexMap', file, { signal, priority: SPAWN_LAYERS_PRIORITY })
    .catch(rethrowWithClass);
  const describe = async (): Promise<MapDocument> => {
    const structure = { ...structureOf(index), source: null };
    options.onStructure?.(structure);
    return structure;
  };
  // The workers start on the cells first, so that they run while the quads are built here.
  const [reads, { source: _, ...structure }] = await Promise.all([
    readGrids(workers, index.tiles, options),
    describe(),
  ]);
  signal?.throwIfAborted();
  options.onProgress?.(1);
  return completeMap(index, structure, reads);
}
