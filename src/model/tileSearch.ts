import { cached } from './cached.ts';
import { SPAWN_IDS, TileId, tileInfo } from './catalogue.ts';
import { CELL_LAYOUTS } from './cells.ts';
import { physicsGrid, type MapContent } from './document.ts';
import type { Point } from './records.ts';
import {
  CHUNK_CELLS,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_TILES,
  forEachChunk,
  type Chunk,
  type TileGrid,
} from './tileGrid.ts';

/** Teleports and checkpoints count separately although they share a layer. */
export type NumberSpace = 'tele' | 'checkpoint' | 'switch' | 'tune';

export const NUMBER_SPACE_LAYERS = {
  tele: 'tele',
  checkpoint: 'tele',
  switch: 'switch',
  tune: 'tune',
} as const;

/** Null for a tile whose number means nothing. Another mod's tile is taken to use its number. */
export function numberSpaceOf(kind: TileGrid['kind'], id: number): NumberSpace | null {
  if (id === 0 || (kind !== 'tele' && kind !== 'switch' && kind !== 'tune')) return null;
  if (tileInfo(kind, id)?.usesNumber === false) return null;
  return kind === 'tele' && (id === TileId.checkpoint || id === TileId.checkpointExit) ? 'checkpoint' : kind;
}

export interface TileUse extends Point {
  readonly id: number;
  readonly number: number;
  readonly count: number;
}

// Chunks never change, so an edit costs a scan of only those that it replaced.
const usesInChunk = cached((chunk: Chunk, grid: TileGrid): TileUse[] => {
  const { strideBytes, offsets } = CELL_LAYOUTS[grid.kind];
  const uses = new Map<number, TileUse & { count: number }>();
  for (let cell = 0; cell < CHUNK_CELLS; cell++) {
    const id = chunk[cell * strideBytes + offsets.id];
    if (id === 0) continue;
    const number = offsets.number === undefined ? 0 : chunk[cell * strideBytes + offsets.number];
    const use = uses.get(id * 256 + number);
    if (use) use.count++;
    else uses.set(id * 256 + number, { id, number, count: 1, x: cell & CHUNK_MASK, y: cell >> CHUNK_SHIFT });
  }
  return [...uses.values()];
});

const usesByGrid = new WeakMap<TileGrid, TileUse[]>();

/** Each pair of id and number in a finished grid, with its count and its first place, in row order. */
export function tileUses(grid: TileGrid | undefined): readonly TileUse[] {
  if (!grid) return [];
  const known = usesByGrid.get(grid);
  if (known) return known;
  const uses = new Map<number, TileUse>();
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    for (const local of usesInChunk(chunk, grid)) {
      const here = { ...local, x: local.x + chunkX * CHUNK_TILES, y: local.y + chunkY * CHUNK_TILES };
      const earlier = uses.get(local.id * 256 + local.number);
      const first = earlier && earlier.y <= here.y ? earlier : here;
      uses.set(local.id * 256 + local.number, { ...first, count: here.count + (earlier?.count ?? 0) });
    }
  });
  const list = [...uses.values()].sort((a, b) => a.y - b.y || a.x - b.x);
  usesByGrid.set(grid, list);
  return list;
}

export function usedNumbers(map: MapContent, space: NumberSpace): Set<number> {
  const kind = NUMBER_SPACE_LAYERS[space];
  const uses = tileUses(physicsGrid(map, kind)).filter((use) => numberSpaceOf(kind, use.id) === space);
  return new Set(uses.map((use) => use.number));
}

function findTile(grid: TileGrid | undefined, ids: readonly number[]): Point | undefined {
  // The native search rules out nearly every chunk far faster than reading its cells would.
  const mayHold = (chunk: Chunk | undefined): boolean => ids.some((id) => chunk?.includes(id));
  for (const [chunkY, row] of grid?.rows.entries() ?? []) {
    for (const [chunkX, chunk] of row?.entries() ?? []) {
      const use =
        grid && chunk && mayHold(chunk) && usesInChunk(chunk, grid).find(({ id }) => ids.includes(id));
      if (use) return { x: chunkX * CHUNK_TILES + use.x, y: chunkY * CHUNK_TILES + use.y };
    }
  }
  return undefined;
}

/** A tile with one of these ids in the game or the front layer. */
export function findGameTile(map: MapContent, ids: readonly number[]): Point | undefined {
  return findTile(physicsGrid(map, 'game'), ids) ?? findTile(physicsGrid(map, 'front'), ids);
}

/** A spawn, or the middle of a map that has none. */
export function openingTile(map: MapContent): Point {
  const game = physicsGrid(map, 'game');
  return findGameTile(map, SPAWN_IDS) ?? { x: (game?.width ?? 0) >> 1, y: (game?.height ?? 0) >> 1 };
}
