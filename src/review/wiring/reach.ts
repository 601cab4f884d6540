import { cached } from '../../model/cached.ts';
import { CELL_LAYOUTS } from '../../model/cells.ts';
import { physicsGrid, type MapContent } from '../../model/document.ts';
import { WORLD_PER_TILE, tileCenterWorld, type Point, type Rect } from '../../model/records.ts';
import { parseSetting } from '../../model/settings/parse.ts';
import {
  CHUNK_CELLS,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_TILES,
  idAt,
  type Chunk,
  type TileGrid,
} from '../../model/tileGrid.ts';

const DOOR_ID = 240;
const STILL_BEAM_ID = 206;
const SHORTEST_LENGTH_ID = 210;
const FIRST_WALL_DRAGGER_ID = 236;
const LASER_BLOCKER_ID = 4;
const DEFAULT_DRAGGER_RANGE_WORLD = 700;
export const LONGEST_RAY_TILES = 9;
const AREA_RAYS = 180;
const NEIGHBOURS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** A length or pulse tile, which only shapes the door or beam beside it. */
export const isBeamModifier = (id: number): boolean => id >= SHORTEST_LENGTH_ID && id <= 218;

export interface Emitter {
  readonly type: 'door' | 'beam' | 'dragger';
  readonly id: number;
  readonly tile: Point;
  /** Its length tiles count only in the same layer. */
  readonly grid: TileGrid;
}

function typeOf(id: number): Emitter['type'] | null {
  if (id === DOOR_ID) return 'door';
  if (id >= 203 && id <= 209) return 'beam';
  return id >= 233 && id <= 238 ? 'dragger' : null;
}

const emitterCells = cached((chunk: Chunk, grid: TileGrid): number[] => {
  const { strideBytes, offsets } = CELL_LAYOUTS[grid.kind];
  const cells: number[] = [];
  for (let cell = 0; cell < CHUNK_CELLS; cell++)
    if (typeOf(chunk[cell * strideBytes + offsets.id])) cells.push(cell);
  return cells;
});

/** The doors, beam sources and draggers within a rectangle of whole tiles. */
export function emittersIn(map: MapContent, { x, y, width, height }: Rect): Emitter[] {
  const emitters: Emitter[] = [];
  for (const grid of (['game', 'front', 'switch'] as const).flatMap((kind) => physicsGrid(map, kind) ?? [])) {
    for (let chunkY = y >> CHUNK_SHIFT; chunkY * CHUNK_TILES < y + height; chunkY++) {
      for (let chunkX = x >> CHUNK_SHIFT; chunkX * CHUNK_TILES < x + width; chunkX++) {
        const chunk = grid.rows[chunkY]?.[chunkX];
        for (const cell of chunk ? emitterCells(chunk, grid) : []) {
          const tile = {
            x: chunkX * CHUNK_TILES + (cell & CHUNK_MASK),
            y: chunkY * CHUNK_TILES + (cell >> CHUNK_SHIFT),
          };
          const id = idAt(grid, tile.x, tile.y);
          const type = typeOf(id);
          if (type && tile.x >= x && tile.y >= y && tile.x < x + width && tile.y < y + height)
            emitters.push({ type, id, tile, grid });
        }
      }
    }
  }
  return emitters;
}

function draggerRangeWorld(map: MapContent): number {
  const setting = map.header.settings
    .flatMap(parseSetting)
    .findLast(({ name, args }) => name.text.toLowerCase() === 'sv_dragger_range' && args.length > 0);
  if (!setting) return DEFAULT_DRAGGER_RANGE_WORLD;
  return Math.min(Math.max(Number.parseInt(setting.args[0].text, 10) || 0, 1), 99_999);
}

function armsOf({ tile, grid }: Emitter): { angle: number; lengthWorld: number }[] {
  return NEIGHBOURS.flatMap(({ x, y }) => {
    const size = idAt(grid, tile.x + x, tile.y + y) - SHORTEST_LENGTH_ID;
    return size >= 0 && size <= 2
      ? { angle: Math.atan2(y, x), lengthWorld: (size + 1) * 3 * WORLD_PER_TILE }
      : [];
  });
}

/** Measures reach on one version of a map. Results are world positions. */
export class Reach {
  private readonly map: MapContent;
  private readonly game: TileGrid | undefined;
  private readonly front: TileGrid | undefined;
  private readonly rays = new Map<string, Point[]>();
  private readonly areas = new Map<string, Point[]>();

  constructor(map: MapContent) {
    this.map = map;
    this.game = physicsGrid(map, 'game');
    this.front = physicsGrid(map, 'front');
  }

  /** Where each arm of a door or beam ends. A turning beam is given as it starts. */
  rayEnds(emitter: Emitter): Point[] {
    return remembered(this.rays, emitter, () =>
      emitter.type === 'dragger'
        ? []
        : armsOf(emitter).map(({ angle, lengthWorld }) => this.cast(emitter, angle, lengthWorld, 1)),
    );
  }

  /** The outline of what a dragger can pull or a turning beam sweeps. Empty for anything else. */
  area(emitter: Emitter): Point[] {
    if (emitter.type === 'door' || emitter.id === STILL_BEAM_ID) return [];
    return remembered(this.areas, emitter, () => {
      const radiusWorld =
        emitter.type === 'dragger'
          ? draggerRangeWorld(this.map)
          : Math.max(0, ...armsOf(emitter).map((arm) => arm.lengthWorld));
      const stepWorld = Math.min(Math.max(radiusWorld / 200, 1), WORLD_PER_TILE / 2);
      return Array.from({ length: radiusWorld > 0 ? AREA_RAYS : 0 }, (_, ray) =>
        this.cast(emitter, (2 * Math.PI * ray) / AREA_RAYS, radiusWorld, stepWorld),
      );
    });
  }

  private stops({ type, id, tile }: Emitter, worldX: number, worldY: number): boolean {
    if (!this.game) return false;
    const x = Math.min(Math.max(Math.floor(Math.round(worldX) / WORLD_PER_TILE), 0), this.game.width - 1);
    const y = Math.min(Math.max(Math.floor(Math.round(worldY) / WORLD_PER_TILE), 0), this.game.height - 1);
    const gameId = idAt(this.game, x, y);
    const isWall = gameId === 1 || gameId === 3;
    const isBlocker =
      gameId === LASER_BLOCKER_ID || (!!this.front && idAt(this.front, x, y) === LASER_BLOCKER_ID);
    // A blocker hides the rest of a door, but the door still stops tees there.
    if (type === 'door') return isWall || (isBlocker && x === tile.x && y === tile.y);
    return isBlocker || (isWall && id < FIRST_WALL_DRAGGER_ID);
  }

  private cast(emitter: Emitter, angle: number, lengthWorld: number, stepWorld: number): Point {
    const { x, y } = tileCenterWorld(emitter.tile);
    const [alongX, alongY] = [Math.cos(angle), Math.sin(angle)];
    let gone = 0;
    while (gone < lengthWorld && !this.stops(emitter, x + alongX * gone, y + alongY * gone))
      gone = Math.min(gone + stepWorld, lengthWorld);
    return { x: x + alongX * gone, y: y + alongY * gone };
  }
}

function remembered(known: Map<string, Point[]>, { grid, tile }: Emitter, measure: () => Point[]): Point[] {
  const key = `${grid.kind} ${tile.x} ${tile.y}`;
  const points = known.get(key) ?? measure();
  known.set(key, points);
  return points;
}
