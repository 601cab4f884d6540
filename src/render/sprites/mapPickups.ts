import { cached } from '../../model/cached.ts';
import { CELL_LAYOUTS, TileFlag, decodeCell } from '../../model/cells.ts';
import { physicsLayer, type MapContent } from '../../model/document.ts';
import { WORLD_PER_TILE, tileCenterWorld, type Point, type Rect } from '../../model/records.ts';
import { intersectRects } from '../../model/region.ts';
import type { SceneOptions } from '../../model/scene.ts';
import { CHUNK_CELLS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_TILES, forEachChunk } from '../../model/tileGrid.ts';
import type { Chunk, TileGrid } from '../../model/tileGrid.ts';
import { PICKUPS, addItem, type Item } from './gameSheet.ts';
import { addFlag } from './items.ts';
import type { SpriteList } from './spriteList.ts';

const FLAG_TEAMS: Readonly<Partial<Record<number, number>>> = { 195: 0, 196: 1 };
const ITEMS: Readonly<Partial<Record<number, Item>>> = {
  197: PICKUPS.armor,
  198: PICKUPS.health,
  199: PICKUPS.shotgun,
  200: PICKUPS.grenade,
  201: PICKUPS.ninja,
  202: PICKUPS.laser,
  226: PICKUPS.shotgunShield,
  227: PICKUPS.grenadeShield,
  228: PICKUPS.ninjaShield,
  229: PICKUPS.laserShield,
};
/** Further out a sprite is a speck, and some maps have many thousands. */
const SMALLEST_TILE_PX = 4;

interface Pickup extends Point {
  readonly id: number;
  readonly flags: number;
}

// Every frame asks again, and chunks never change.
const pickupsInChunk = cached((chunk: Chunk, { kind }: TileGrid): Pickup[] => {
  const layout = CELL_LAYOUTS[kind];
  const pickups: Pickup[] = [];
  for (let cell = 0; cell < CHUNK_CELLS; cell++) {
    const id = chunk[cell * layout.strideBytes + layout.offsets.id];
    if (!ITEMS[id] && (FLAG_TEAMS[id] === undefined || kind === 'switch')) continue;
    const { flags } = decodeCell(layout, chunk, cell * layout.strideBytes);
    pickups.push({ id, flags, x: cell & CHUNK_MASK, y: cell >> CHUNK_SHIFT });
  }
  return pickups;
});

function addPickup(sprites: SpriteList, { id, flags }: Pickup, centerWorld: Point): void {
  const item = ITEMS[id];
  if (!item) return addFlag(sprites, FLAG_TEAMS[id] ?? 0, centerWorld);
  addItem(sprites, item, {
    ...centerWorld,
    flipX: (flags & TileFlag.flipX) !== 0,
    flipY: (flags & TileFlag.flipY) !== 0,
    radians: flags & TileFlag.rotate ? Math.PI / 2 : 0,
  });
}

function addGrid(sprites: SpriteList, grid: TileGrid, inView: Rect): void {
  // A flag reaches two tiles above its stand.
  const reach = 2;
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    const [left, top, side] = [chunkX * CHUNK_TILES, chunkY * CHUNK_TILES, CHUNK_TILES + 2 * reach];
    if (!intersectRects(inView, { x: left - reach, y: top - reach, width: side, height: side })) return;
    for (const pickup of pickupsInChunk(chunk, grid))
      addPickup(sprites, pickup, tileCenterWorld({ x: left + pickup.x, y: top + pickup.y }));
  });
}

/** The hearts, shields, weapons and flags that a map's tiles stand for. */
export function addMapPickups(sprites: SpriteList, map: MapContent, { hiddenIds }: SceneOptions): void {
  const { world, targetPixels } = sprites.view;
  const [x, y, width, height] = [world.x, world.y, world.width, world.height].map(
    (units) => units / WORLD_PER_TILE,
  );
  if (targetPixels.width / width < SMALLEST_TILE_PX) return;
  for (const kind of ['game', 'front', 'switch'] as const) {
    const layer = physicsLayer(map, kind);
    const grid = layer && !hiddenIds.has(layer.id) && map.grids.get(layer.id);
    if (grid) addGrid(sprites, grid, { x, y, width, height });
  }
}
