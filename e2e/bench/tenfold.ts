import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMap, writeMap, type Layer, type Quad, type TileGrid } from '../../src/index.ts';
import { CHUNK_TILES } from '../../src/model/tileGrid.ts';
import type { Bench } from './figure.ts';
import { TUTORIAL } from './maps.ts';

const COPIES = 10;
const QUAD_STEP_WORLD = 16_000;

function stackedGrid(grid: TileGrid): TileGrid {
  const chunkRows = Math.ceil(grid.height / CHUNK_TILES);
  const rows = Array.from({ length: chunkRows * COPIES }, (_, row) => grid.rows[row % chunkRows]);
  return { ...grid, rows, height: chunkRows * CHUNK_TILES * (COPIES - 1) + grid.height };
}

function stackedLayer(layer: Layer): Layer {
  if (layer.type !== 'quads') return layer;
  const lowered = (quad: Quad, by: number): Quad => ({
    ...quad,
    pivot: { ...quad.pivot, y: quad.pivot.y + by },
    corners: quad.corners.map((corner) => ({ ...corner, y: corner.y + by })) as unknown as Quad['corners'],
  });
  const copies = Array.from({ length: COPIES }, (_, copy) =>
    layer.quads.map((quad) => lowered(quad, copy * QUAD_STEP_WORLD)),
  );
  return { ...layer, quads: copies.flat() };
}

/** Tutorial with each layer's content ten times, one copy below the other. */
function tenfoldTutorial(): Uint8Array {
  const { map } = readMap(readFileSync(TUTORIAL));
  return writeMap({
    ...map,
    grids: new Map([...map.grids].map(([id, grid]) => [id, stackedGrid(grid)])),
    layers: new Map([...map.layers].map(([id, layer]) => [id, stackedLayer(layer)])),
  });
}

export function tenfoldMap({ scratch }: Pick<Bench, 'scratch'>): string {
  const path = join(scratch, 'Tenfold.map');
  if (!existsSync(path)) writeFileSync(path, tenfoldTutorial());
  return path;
}
