import { CHECKPOINT_RETURN_IDS, SPAWN_IDS, TileId } from '../../model/catalogue.ts';
import { physicsGrid, type MapContent } from '../../model/document.ts';
import type { PhysicsKind } from '../../model/records.ts';
import { forEachTile, gridRect } from '../../model/tileGrid.ts';
import { intersectRects } from '../../model/region.ts';

/** What a cell is to a player. Where layers disagree, the later one here is what counts. */
export const Ground = {
  air: 0,
  /** Open, but with a tile that a mapper may draw in any way, such as a stopper or a door. */
  special: 1,
  unfreeze: 2,
  freeze: 3,
  death: 4,
  teleporter: 5,
  hookable: 6,
  unhookable: 7,
  hookthrough: 8,
} as const;
export type Ground = (typeof Ground)[keyof typeof Ground];
export const GROUND_COUNT = Object.keys(Ground).length;

export const isWall = (ground: number): boolean => ground >= Ground.hookable;

/** How near a tee gets to a cell. */
export const Reach = { none: 0, behind: 1, touched: 2, entered: 3 } as const;

export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** A `Ground` for each cell, row by row. */
  readonly grounds: Uint8Array;
  /** A `Reach` for each cell. */
  readonly reach: Uint8Array;
  /** Set for air far behind the foreground. Its look is neither learnt from nor judged. */
  readonly isBuried: Uint8Array;
}

const GROUND_OF_ID: Partial<Record<number, Ground>> = {
  1: Ground.hookable,
  2: Ground.death,
  3: Ground.unhookable,
  9: Ground.freeze,
  11: Ground.unfreeze,
  12: Ground.freeze,
  13: Ground.unfreeze,
  144: Ground.freeze,
};
/** A smaller pocket is a piece of machinery, which a tee passes through without playing. */
const LEAST_ROOM_CELLS = 16;
const HOOKTHROUGH_IDS = [TileId.hookthrough, 6, 66, 67];
const TEE_TELEPORT_IDS = [10, 26, ...CHECKPOINT_RETURN_IDS];
const EXIT_IDS: readonly number[] = [TileId.teleExit, TileId.checkpointExit];

function groundOf(kind: PhysicsKind, id: number, isDDNet: boolean): Ground {
  if (kind === 'tele') return TEE_TELEPORT_IDS.includes(id) ? Ground.teleporter : Ground.air;
  if (kind === 'speedup' || kind === 'switch') return Ground.special;
  if (id >= TileId.firstTimeCheckpoint && id <= TileId.lastTimeCheckpoint) return Ground.air;
  const ground = GROUND_OF_ID[id] ?? Ground.special;
  if (kind === 'front' && isWall(ground)) return Ground.special;
  // Teeworlds' mods give the higher ids other meanings, but plain freeze is the same nearly everywhere.
  return isDDNet || id <= TileId.freeze ? ground : Ground.special;
}

export function forEachNeighbour(
  { width, height }: Pick<Terrain, 'width' | 'height'>,
  at: number,
  visit: (neighbour: number) => void,
): void {
  const x = at % width;
  if (x > 0) visit(at - 1);
  if (x < width - 1) visit(at + 1);
  if (at >= width) visit(at - width);
  if (at < width * (height - 1)) visit(at + width);
}

/** Whether the foreground hides a tee in this cell. */
export type Cover = (x: number, y: number) => boolean;

/**
 * Air further than this behind the foreground is buried. Many maps have hollow walls, and one gap in them would else
 * make all that is drawn as solid count as open air.
 */
const MOST_HIDDEN_STEPS = 8;

/** Ignores gravity and doors. Walls, death and teleporters end the flood. */
function flood(terrain: Terrain, start: number, isHidden?: Cover): void {
  const { width, grounds, reach, isBuried } = terrain;
  const [entered, touched]: number[][] = [[], []];
  const hiddenSteps = new Map<number, number>();
  let stepsSoFar = 0;
  const hides = (at: number): boolean => isHidden?.(at % width, Math.floor(at / width)) ?? false;
  const arrive = (at: number): void => {
    if (reach[at] > Reach.behind) return;
    const isEnd = grounds[at] >= Ground.death;
    if (!isEnd && hides(at)) {
      hiddenSteps.set(at, stepsSoFar + 1);
      if (stepsSoFar >= MOST_HIDDEN_STEPS && grounds[at] === Ground.air) isBuried[at] = 1;
    }
    reach[at] = isEnd ? Reach.touched : Reach.entered;
    (isEnd ? touched : entered).push(at);
  };
  // The inside of a hollow wall is no example of what air looks like.
  const lookBehind = (at: number): void => {
    if (reach[at] === Reach.none && !(grounds[at] === Ground.air && hides(at))) reach[at] = Reach.behind;
  };
  arrive(start);
  for (const at of entered) {
    stepsSoFar = hiddenSteps.get(at) ?? 0;
    forEachNeighbour(terrain, at, arrive);
  }
  if (entered.length < LEAST_ROOM_CELLS) for (const at of [...entered, ...touched]) reach[at] = Reach.behind;
  else for (const at of touched) forEachNeighbour(terrain, at, lookBehind);
}

/** Judging takes seven bytes a cell. The largest real maps have about a million. */
const MOST_CELLS = 2 ** 23;

/** The physics as one kind of ground a cell, and where tees can get from the spawns and teleport exits. */
export function terrainOf(map: MapContent, isDDNet: boolean, isHidden?: Cover): Terrain | null {
  const game = physicsGrid(map, 'game');
  if (!game || game.width * game.height > MOST_CELLS) return null;
  const { width, height } = game;
  const terrain = {
    width,
    height,
    grounds: new Uint8Array(width * height),
    reach: new Uint8Array(width * height),
    isBuried: new Uint8Array(width * height),
  };
  const { grounds } = terrain;
  const [starts, throughs]: number[][] = [[], []];
  for (const kind of ['game', 'front', 'tele', 'speedup', 'switch'] as const) {
    const grid = physicsGrid(map, kind);
    const within = grid && intersectRects(gridRect(grid), gridRect(game));
    if (!grid || !within) continue;
    const isGameLike = kind === 'game' || kind === 'front';
    const startIds = isGameLike ? SPAWN_IDS : kind === 'tele' ? EXIT_IDS : [];
    const groundOfId = Uint8Array.from({ length: 256 }, (_, id) => groundOf(kind, id, isDDNet));
    forEachTile(
      grid,
      ({ id }, x, y) => {
        const at = y * width + x;
        grounds[at] = Math.max(grounds[at], groundOfId[id]);
        if (startIds.includes(id)) starts.push(at);
        if (isGameLike && HOOKTHROUGH_IDS.includes(id)) throughs.push(at);
      },
      within,
    );
  }
  const letThrough = (at: number): void => {
    if (isWall(grounds[at])) grounds[at] = Ground.hookthrough;
  };
  for (const at of throughs) {
    if (isWall(grounds[at])) letThrough(at);
    else forEachNeighbour(terrain, at, letThrough);
  }
  for (const start of starts) flood(terrain, start, isHidden);
  return terrain;
}
