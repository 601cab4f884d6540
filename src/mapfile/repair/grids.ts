import { physicsGrid } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { LayerId } from '../../model/ids.ts';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import { clamp } from '../../model/numbers.ts';
import type { TileKind } from '../../model/records.ts';
import {
  CHUNK_TILES,
  chunkBytes,
  CHUNK_CELLS,
  emptyGrid,
  forEachChunk,
  type TileGrid,
} from '../../model/tileGrid.ts';
import { note, type Repairing } from './repairing.ts';

/** The bytes of a cell that must be zero: skip and padding. */
const UNUSED_BYTES: Readonly<Partial<Record<TileKind, readonly number[]>>> = {
  design: [2, 3],
  game: [2, 3],
  front: [2, 3],
  speedup: [3],
};

function withoutJunk(grid: TileGrid): TileGrid {
  const strideBytes = chunkBytes(grid.kind) / CHUNK_CELLS;
  let draft: GridDraft | undefined;
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    for (const offset of UNUSED_BYTES[grid.kind] ?? [])
      for (let at = offset; at < chunk.length; at += strideBytes)
        if (chunk[at] !== 0) (draft ??= new GridDraft(grid)).writableChunk(chunkX, chunkY)[at] = 0;
  });
  return draft?.finish() ?? grid;
}

function resize(map: Repairing, id: LayerId, width: number, height: number, reason: string): void {
  const [grid, layer] = [map.grids.get(id), map.layers.get(id)];
  if (!grid || !layer || (grid.width === width && grid.height === height)) return;
  const draft = new GridDraft(emptyGrid(grid.kind, width, height));
  const shared = { x: 0, y: 0, width: Math.min(width, grid.width), height: Math.min(height, grid.height) };
  draft.copyFrom(grid, shared, shared);
  map.grids.set(id, draft.finish());
  note(map, 'Layer', layer, `resized from ${grid.width} × ${grid.height} to ${width} × ${height}, ${reason}`);
}

/** `falselySized` are the layers whose size is far beyond what their data could fill. */
export function repairGrids(map: Repairing, falselySized: ReadonlySet<LayerId>): void {
  const allowed = (side: number): number =>
    clamp(side, GAME_LIMITS.minLayerTiles, LIMITS.cellsPerLayer / GAME_LIMITS.minLayerTiles);
  for (const [id, stored] of map.grids) {
    const [grid, layer] = [withoutJunk(stored), map.layers.get(id)];
    if (grid !== stored && layer) note(map, 'Layer', layer, 'cleared bytes that must be zero in its tiles');
    map.grids.set(id, grid);
    let { width, height } = grid;
    if (falselySized.has(id)) {
      width = Math.min(
        width,
        grid.rows.reduce((most, row) => Math.max(most, row?.length ?? 0), 0) * CHUNK_TILES,
      );
      height = Math.min(height, grid.rows.length * CHUNK_TILES);
    }
    resize(map, id, allowed(width), allowed(height), 'as its size was impossible');
  }
  const game = physicsGrid(map, 'game');
  for (const [id, { kind, width, height }] of map.grids) {
    if (!game || kind === 'design' || width * height >= game.width * game.height) continue;
    const [wider, higher] = [Math.max(width, game.width), Math.max(height, game.height)];
    const size =
      wider * higher <= 2 * game.width * game.height && wider * higher <= LIMITS.cellsPerLayer
        ? { width: wider, height: higher }
        : game;
    resize(map, id, size.width, size.height, 'to cover the game layer');
  }
}
