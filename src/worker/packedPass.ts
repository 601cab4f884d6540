import type { TextPass } from '../edit/automap/textPass.ts';
import { buffersOfSlabs, gridFromSlabs, slabsFromGrid, type GridSlabs } from '../mapfile/gridSlabs.ts';
import { GridDraft } from '../model/gridDraft.ts';
import { changedChunks, chunkBytes, forEachChunk, type Chunk, type TileGrid } from '../model/tileGrid.ts';
import type { JobRunner, TaskOptions } from './runner.ts';

/** A pass of the automapper on its way to a worker. */
export interface PackedPass extends Omit<TextPass, 'grid' | 'reference' | 'onProgress'> {
  readonly grid: GridSlabs;
  readonly reference?: { readonly grid: GridSlabs; readonly onlyId: number };
}

export function unpackPass({ grid, reference, ...pass }: PackedPass): TextPass {
  return {
    ...pass,
    grid: gridFromSlabs(grid),
    reference: reference && { ...reference, grid: gridFromSlabs(reference.grid) },
  };
}

/** A chunk that was emptied is there as zeros. */
export function packChanges(before: TileGrid, after: TileGrid): GridSlabs {
  const rows: Chunk[][] = [];
  const emptied = new Uint8Array(chunkBytes(after.kind));
  for (const change of changedChunks(before, after))
    (rows[change.chunkY] ??= [])[change.chunkX] = change.after ?? emptied;
  return slabsFromGrid({ ...after, rows });
}

/** The result shares every chunk that did not change with the grid of the pass. */
export async function automapInWorker(
  runner: JobRunner,
  pass: TextPass,
  options: TaskOptions,
): Promise<TileGrid> {
  const grid = slabsFromGrid(pass.grid);
  const reference = pass.reference && { ...pass.reference, grid: slabsFromGrid(pass.reference.grid) };
  const transfer = [grid, ...(reference ? [reference.grid] : [])].flatMap(buffersOfSlabs);
  const changes = await runner.run('automap', { ...pass, grid, reference }, { ...options, transfer });
  const draft = new GridDraft(pass.grid);
  forEachChunk(gridFromSlabs(changes), (chunk, chunkX, chunkY) =>
    draft.writableChunk(chunkX, chunkY).set(chunk),
  );
  return draft.finish();
}
