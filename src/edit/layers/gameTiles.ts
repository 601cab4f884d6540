import { EMPTY_CELL, makeCell } from '../../model/cells.ts';
import {
  effectiveGroup,
  gameGroup,
  gridOf,
  groupOfLayer,
  physicsLayer,
  type MapContent,
} from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { WORLD_PER_TILE, type Point } from '../../model/records.ts';
import { CHUNK_TILES, changedChunks, forEachTile, idAt, type TileGrid } from '../../model/tileGrid.ts';
import { ensurePhysicsLayer } from '../physicsLayers.ts';
import { cellWriter } from '../tiles/cellWriter.ts';
import type { Transaction } from '../transaction.ts';
import { resizeLayers } from './resize.ts';

export interface GameTile {
  readonly label: string;
  readonly kind: 'game' | 'tele';
  readonly id: number;
}

export const GAME_TILES: readonly GameTile[] = [
  { label: 'Hookable', kind: 'game', id: 1 },
  { label: 'Unhookable', kind: 'game', id: 3 },
  { label: 'Hookthrough', kind: 'game', id: 5 },
  { label: 'Death', kind: 'game', id: 2 },
  { label: 'Freeze', kind: 'game', id: 9 },
  { label: 'Unfreeze', kind: 'game', id: 11 },
  { label: 'Deep freeze', kind: 'game', id: 12 },
  { label: 'Undeep', kind: 'game', id: 13 },
  { label: 'Live freeze', kind: 'game', id: 144 },
  { label: 'Live unfreeze', kind: 'game', id: 145 },
  { label: 'Blue checkpoint tele', kind: 'tele', id: 31 },
  { label: 'Red checkpoint tele', kind: 'tele', id: 63 },
  { label: 'Air', kind: 'game', id: 0 },
];

const RULES = { allowUnused: false, pairHookthrough: true };
const BORDER_TILES = 2;
const LAST_WALL_ID = 3;

export const NOT_ALIGNED = 'Game tiles need a group with parallax 100 and a position divisible by 32.';

/** The game tile under the layer's first tile, or null if its tiles do not line up with the game's. */
export function originInGame(map: MapContent, layerId: LayerId): Point | null {
  const group = groupOfLayer(map, layerId);
  if (!group) return null;
  const { offset, parallax } = effectiveGroup(map, group);
  const origin = { x: -offset.x / WORLD_PER_TILE, y: -offset.y / WORLD_PER_TILE };
  return parallax.x === 100 && parallax.y === 100 && Number.isInteger(origin.x) && Number.isInteger(origin.y)
    ? origin
    : null;
}

type Visit = (x: number, y: number, isFilled: boolean) => void;

function writeUnder(
  transaction: Transaction,
  origin: Point,
  tile: GameTile,
  forEachPlace: (visit: Visit) => void,
): void {
  const targetId = ensurePhysicsLayer(transaction, tile.kind);
  let { width, height } = gridOf(transaction.map, targetId);
  forEachPlace((x, y, isFilled) => {
    if (!isFilled || tile.id === 0) return;
    width = Math.max(width, origin.x + x + 1);
    height = Math.max(height, origin.y + y + 1);
    if (origin.x + x < 0 || origin.y + y < 0)
      transaction.notes.add('Tiles above or left of the game layer got no game tile.');
  });
  resizeLayers(transaction, [targetId], { width, height });
  const write = cellWriter(transaction, targetId, RULES);
  const cell = makeCell({ id: tile.id });
  forEachPlace((x, y, isFilled) => write(origin.x + x, origin.y + y, isFilled ? cell : EMPTY_CELL));
}

/** Writes the tile under every tile of a design layer, growing the physics layers to fit. */
export function writeGameTiles(transaction: Transaction, layerId: LayerId, tile: GameTile): void {
  const grid = gridOf(transaction.settle(), layerId);
  const origin = originInGame(transaction.map, layerId);
  if (grid.kind !== 'design') throw new Error('Game tiles are made from a design layer.');
  if (!origin) throw new Error(NOT_ALIGNED);
  writeUnder(transaction, origin, tile, (visit) => forEachTile(grid, (_, x, y) => visit(x, y, true)));
}

/** Repeats in the physics layer what was painted and erased since `before`. */
export function followGameTiles(
  transaction: Transaction,
  layerId: LayerId,
  before: TileGrid,
  tile: GameTile,
): void {
  const grid = gridOf(transaction.settle(), layerId);
  const origin = originInGame(transaction.map, layerId);
  if (!origin) return void transaction.notes.add(NOT_ALIGNED);
  const chunks = changedChunks(before, grid);
  if (chunks.length === 0) return;
  writeUnder(transaction, origin, tile, (visit) => {
    for (const { chunkX, chunkY } of chunks)
      for (let y = chunkY * CHUNK_TILES; y < (chunkY + 1) * CHUNK_TILES; y++)
        for (let x = chunkX * CHUNK_TILES; x < (chunkX + 1) * CHUNK_TILES; x++) {
          // Comparing ids would let an automapper's new edge art overwrite other game tiles.
          const isFilled = idAt(grid, x, y) !== 0;
          if (isFilled !== (idAt(before, x, y) !== 0)) visit(x, y, isFilled);
        }
  });
}

/** Clears hookable, death and unhookable where no other layer of the game group has a tile. Returns how many. */
export function cleanUpGameTiles(transaction: Transaction): number {
  const map = transaction.settle();
  const game = physicsLayer(map, 'game');
  if (!game) throw new Error('This map has no game layer.');
  const others = gameGroup(map)?.layerIds.flatMap((id) => (id !== game.id && map.grids.get(id)) || []) ?? [];
  let cleared = 0;
  forEachTile(gridOf(map, game.id), ({ id }, x, y) => {
    if (id > LAST_WALL_ID || others.some((grid) => idAt(grid, x, y) !== 0)) return;
    transaction.cells(game.id).set(x, y, EMPTY_CELL);
    cleared++;
  });
  return cleared;
}

export function addBorder(transaction: Transaction, layerId: LayerId): void {
  const { kind, width, height } = gridOf(transaction.map, layerId);
  if (kind !== 'game' && kind !== 'design')
    throw new Error('A border goes in the game layer or a design layer.');
  const write = cellWriter(transaction, layerId, RULES);
  const wall = makeCell({ id: 1 });
  for (let depth = 0; depth < BORDER_TILES; depth++) {
    for (let x = 0; x < width; x++) for (const y of [depth, height - 1 - depth]) write(x, y, wall);
    for (let y = 0; y < height; y++) for (const x of [depth, width - 1 - depth]) write(x, y, wall);
  }
}
