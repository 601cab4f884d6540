import type { Cells } from './cells.ts';
import type { Terrain } from './terrain.ts';
import { Facing, TeleTile, Tile, isAmong } from './tileIds.ts';

/** A byte that sums a cell up, so that the common case of empty air reads no layer. */
export const Trait = {
  solid: 1,
  /** A tee that sweeps over it visits it. */
  active: 2,
  /** It may stop a tee: a stopper or a door. */
  stopper: 4,
  deadly: 8,
  /** It may end a hook, a shot or a sight line without being solid. */
  obstacle: 16,
  speedup: 32,
  tuned: 64,
  /** Always set, so that 0 can stand for "not worked out yet". */
  known: 128,
} as const;

const ACTIVE_TELE_IDS: readonly number[] = [
  TeleTile.red,
  TeleTile.blue,
  TeleTile.checkpoint,
  TeleTile.blueToCheckpoint,
  TeleTile.redToCheckpoint,
];
const OBSTACLE_TELE_IDS: readonly number[] = [TeleTile.weapon, TeleTile.hook, TeleTile.blue];

const isActiveId = (id: number): boolean =>
  isAmong(id, Tile.freeze, Tile.laserTelegunOff) || id === Tile.liveFreeze || id === Tile.liveUnfreeze;

/** The server wipes these from the switch layer when it loads a map. */
const isWipedSwitchId = (id: number): boolean =>
  isAmong(id, 0, 6) || isAmong(id, 96, 97) || isAmong(id, 100, 107);

function traitsOfId(id: number): number {
  return (
    (isActiveId(id) ? Trait.active : 0) |
    (isAmong(id, Tile.oneWayStopper, Tile.stopper) ? Trait.stopper : 0) |
    (id === Tile.death ? Trait.deadly : 0) |
    (id === Tile.laserBlocker || id === Tile.hookFilter || id === Tile.oneWayHookFilter ? Trait.obstacle : 0)
  );
}

function stopsIn(layer: Cells, cell: number, facing: number): boolean {
  const id = layer.id(cell);
  return id === Tile.oneWayStopper
    ? layer.flags(cell) === facing
    : id === Tile.stopper || id === Tile.twoWayStopper;
}

/** Neighbours go by index, so rows wrap. Cell 0 is nobody's neighbour. */
function stopsFrom(terrain: Terrain, cell: number, step: number, facing: number): boolean {
  const other = cell + step > 0 && cell + step < terrain.width * terrain.height ? cell + step : cell;
  return (
    terrain.doors.has(other) || stopsIn(terrain.game, other, facing) || stopsIn(terrain.front, other, facing)
  );
}

function isBesideStopper(terrain: Terrain, cell: number): boolean {
  return (
    stopsFrom(terrain, cell, terrain.width, Facing.up) ||
    stopsFrom(terrain, cell, -1, Facing.right) ||
    stopsFrom(terrain, cell, -terrain.width, Facing.down) ||
    stopsFrom(terrain, cell, 1, Facing.left)
  );
}

export function traitsOfCell(terrain: Terrain, cell: number): number {
  const gameId = terrain.game.id(cell);
  const teleId = terrain.tele.id(cell);
  let traits = Trait.known | traitsOfId(gameId) | traitsOfId(terrain.front.id(cell));
  if (gameId === Tile.hookable || gameId === Tile.unhookable) traits |= Trait.solid;
  if (OBSTACLE_TELE_IDS.includes(teleId)) traits |= Trait.obstacle;
  if (terrain.speedup.whole(cell).force > 0) traits |= Trait.active | Trait.speedup;
  if (terrain.tune.id(cell) !== 0) traits |= Trait.active | Trait.tuned;
  if (terrain.doors.has(cell)) traits |= Trait.active | Trait.stopper;
  if (
    ACTIVE_TELE_IDS.includes(teleId) ||
    !isWipedSwitchId(terrain.switch.id(cell)) ||
    isBesideStopper(terrain, cell)
  )
    traits |= Trait.active;
  return traits;
}
