import { physicsGrid, type MapContent } from '../../model/document.ts';
import { distance } from '../../model/points.ts';
import { WORLD_PER_TILE, type Point, type Rect } from '../../model/records.ts';
import { forEachTile } from '../../model/tileGrid.ts';
import { baseViewSize, type Camera, type Size } from '../../model/view.ts';
import { requireTab } from '../tabs/tabs.ts';
import { cameraStore, centerOnTile, screenStore, setCamera } from './camera.ts';

const FIT_MARGIN = 1.04;
/** Matches this close together count as one place, such as the cells of a start line. */
const SAME_PLACE_TILES = 10;

/** The game layer's size in tiles, or that of the largest layer of a map without one. */
export function mapSizeTiles(map: MapContent): Size {
  const largest = (): Size | undefined =>
    [...map.grids.values()].sort((a, b) => b.width * b.height - a.width * a.height)[0];
  const { width, height } = physicsGrid(map, 'game') ?? largest() ?? { width: 50, height: 50 };
  return { width, height };
}

/** The camera that just shows these tiles on a screen of that shape. */
export function cameraFitting(tiles: Rect, screen: Size): Camera {
  const base = baseViewSize(screen.width / screen.height);
  return {
    centerX: (tiles.x + tiles.width / 2) * WORLD_PER_TILE,
    centerY: (tiles.y + tiles.height / 2) * WORLD_PER_TILE,
    zoom: Math.max(tiles.width / base.width, tiles.height / base.height) * WORLD_PER_TILE,
  };
}

export function fitMap(): void {
  const camera = cameraFitting({ x: 0, y: 0, ...mapSizeTiles(requireTab().map) }, screenStore.getState());
  setCamera({ ...camera, zoom: camera.zoom * FIT_MARGIN });
}

/** Centres on the place after the one in view, wrapping round. Returns false if there is none. */
export function visitNext(tiles: readonly Point[]): boolean {
  const places: Point[] = [];
  const isNear = (a: Point, b: Point): boolean => distance(a, b) < SAME_PLACE_TILES;
  for (const tile of tiles) if (!places.findLast((place) => isNear(place, tile))) places.push(tile);
  if (places.length === 0) return false;
  const { centerX, centerY, zoom } = cameraStore.getState().camera;
  const current = places.findIndex(
    ({ x, y }) => x === Math.floor(centerX / WORLD_PER_TILE) && y === Math.floor(centerY / WORLD_PER_TILE),
  );
  centerOnTile(places[(current + 1) % places.length]);
  if (zoom > 2) setCamera({ zoom: 1 });
  return true;
}

export function visitGameTile(ids: readonly number[]): void {
  const tiles: Point[] = [];
  for (const kind of ['game', 'front'] as const) {
    const grid = physicsGrid(requireTab().map, kind);
    if (grid) forEachTile(grid, ({ id }, x, y) => ids.includes(id) && tiles.push({ x, y }));
  }
  visitNext(tiles);
}
