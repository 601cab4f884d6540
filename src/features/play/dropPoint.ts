import { physicsGrid, type MapDocument } from '../../model/document.ts';
import { distance } from '../../model/points.ts';
import { tileCenterWorld, type Point } from '../../model/records.ts';
import { getTile } from '../../edit/tileAccess.ts';
import { TileId } from '../../model/catalogue.ts';
import { tileOfWorld } from '../../model/view.ts';
import { TEE_SIZE } from '../../physics/constants.ts';

const TEE_HALF_WORLD = TEE_SIZE / 2;
const REACH_TILES = 12;

/** The nearest place where a tee is not stuck in a wall. */
export function dropPoint(map: MapDocument, atWorld: Point): Point {
  const { width = 0, height = 0 } = physicsGrid(map, 'game') ?? {};
  const isFree = ({ x, y }: Point): boolean => {
    if (x < 0 || y < 0 || x >= width || y >= height) return false;
    const { id } = getTile(map, 'game', x, y);
    return id !== TileId.hookable && id !== TileId.unhookable;
  };
  const wanted = { x: Math.round(atWorld.x), y: Math.round(atWorld.y) };
  const sides = [-TEE_HALF_WORLD, TEE_HALF_WORLD];
  const corners = sides.flatMap((dx) => sides.map((dy) => ({ x: wanted.x + dx, y: wanted.y + dy })));
  if (corners.map(tileOfWorld).every(isFree)) return wanted;

  const tile = tileOfWorld(wanted);
  const steps = Array.from({ length: 2 * REACH_TILES + 1 }, (_, at) => at - REACH_TILES);
  const nearest = steps
    .flatMap((dy) => steps.map((dx) => ({ x: tile.x + dx, y: tile.y + dy })))
    .filter(isFree)
    .map(tileCenterWorld)
    .sort((a, b) => distance(a, wanted) - distance(b, wanted))
    .at(0);
  if (!nearest)
    throw new Error('There is no room for a tee here. Point at open space inside the game layer.');
  return nearest;
}
