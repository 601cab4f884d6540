import { CELL_LAYOUTS } from './cells.ts';
import { differingKeys } from './change.ts';
import type { MapContent } from './document.ts';
import { CHUNK_CELLS, changedChunks, chunkBytes } from './tileGrid.ts';

const BLANK = new Uint8Array(chunkBytes('speedup'));

/** The places at which any tile layer differs. A place counts once, however many layers differ there. */
export function countChangedCells(before: MapContent, after: MapContent): number {
  const changedByChunk = new Map<string, Uint8Array>();
  for (const id of differingKeys(before.grids, after.grids)) {
    const [old, now] = [before.grids.get(id), after.grids.get(id)];
    const { strideBytes } = CELL_LAYOUTS[(now ?? old)?.kind ?? 'design'];
    for (const change of changedChunks(old, now)) {
      const key = `${change.chunkX},${change.chunkY}`;
      const changed = changedByChunk.get(key) ?? new Uint8Array(CHUNK_CELLS);
      changedByChunk.set(key, changed);
      const [from, to] = [change.before ?? BLANK, change.after ?? BLANK];
      for (let cell = 0, at = 0; cell < CHUNK_CELLS; cell++)
        for (let byte = 0; byte < strideBytes; byte++, at++) if (from[at] !== to[at]) changed[cell] = 1;
    }
  }
  let count = 0;
  for (const changed of changedByChunk.values()) for (const isChanged of changed) count += isChanged;
  return count;
}
