import { CELL_LAYOUTS } from '../../model/cells.ts';
import type { TileKind } from '../../model/records.ts';
import { workers } from '../../platform/workerPool.ts';
import { gridBuffersOf, packMap } from '../../review/checks/request.ts';
import { styleLearner } from './learning.ts';

const TILE_KINDS = new Set(Object.keys(CELL_LAYOUTS) as TileKind[]);

export function connectLearning(): void {
  styleLearner.provide((map, lesson, signal) => {
    // The tiles of the other design layers need not travel.
    const grids = [...map.grids].map(
      ([id, grid]) =>
        [id, grid.kind === 'design' && !lesson.layerIds.includes(id) ? { ...grid, rows: [] } : grid] as const,
    );
    const packed = packMap({ ...map, grids: new Map(grids) }, TILE_KINDS);
    const transfer = gridBuffersOf(packed);
    return workers.run('learnStyle', { map: packed, lesson }, { signal, transfer });
  });
}
