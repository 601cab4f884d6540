import type { Point } from '../model/records.ts';
import {
  HookState,
  Jumped,
  hookPreview,
  type Game,
  type PlayEvent,
  type PlayEventKind,
  type Tee,
} from '../physics/index.ts';
import { Tile } from '../physics/world/tileIds.ts';
import { lasersIn, pickupsIn, projectilesIn } from './gameThings.ts';
import type { Character, Effect, HookLine, Player, WorldAmongWalls } from './world.ts';

export interface GameWorldOptions {
  /** The steered tee, whose team's switches are shown. */
  readonly ownId?: number;
  /** What `onEvent` told of the latest tick. `withAftermath` keeps their particles in the worlds after it. */
  readonly events?: readonly PlayEvent[];
}

const EFFECT_KINDS: Readonly<Partial<Record<PlayEventKind, Effect['kind']>>> = {
  explosion: 'explosion',
  airJump: 'airJump',
  hammerHit: 'hammerHit',
  spawn: 'spawn',
  death: 'death',
};
const Emote = { normal: 0, blink: 5 } as const;
const BLINK = { periodTicks: 250, ticks: 5 };
const DEGREES_BETWEEN_DUMMIES = 67;

/** The first tee has the default skin's own colours, and each other one a colour. */
function playerOf({ id }: Tee): Player {
  const hue = (140 + id * DEGREES_BETWEEN_DUMMIES) % 360;
  const color = id === 0 ? null : { hue, saturation: 0.8, lightness: 0.7 };
  const name = ['Tee', 'Dummy'].at(id) ?? `Dummy ${id}`;
  return { id, name, clan: '', team: 0, skin: 'default', bodyColor: color, feetColor: color };
}

function isInFreezeTile(game: Game, tee: Tee): boolean {
  const { terrain } = game;
  const cell = terrain.cell(tee.x, tee.y);
  return [terrain.game, terrain.front, terrain.switch].some((layer) => layer.id(cell) === Tile.freeze);
}

function characterOf(game: Game, tee: Tee): Character {
  const { id, x, y, freezeTicks, deepFrozen, liveFrozen, direction, weapon, attackTick } = tee;
  const held =
    tee.hookState === HookState.attached && tee.hookedId >= 0 ? game.tees[tee.hookedId] : undefined;
  const isThawing = freezeTicks > 0 && !deepFrozen && !isInFreezeTile(game, tee);
  return {
    id,
    x,
    y,
    velocity: { x: tee.velX, y: tee.velY },
    aimRadians: Math.atan2(tee.targetY, tee.targetX),
    hook: tee.hookState > HookState.idle ? { x: held?.x ?? tee.hookX, y: held?.y ?? tee.hookY } : null,
    weapon,
    emote: game.now % BLINK.periodTicks >= BLINK.periodTicks - BLINK.ticks ? Emote.blink : Emote.normal,
    frozen: freezeTicks > 0 || deepFrozen,
    airJumpSpent: (tee.jumped & Jumped.spent) !== 0,
    direction,
    attackTick,
    ...((deepFrozen || liveFrozen) && { lastingFreeze: deepFrozen ? 'deep' : 'live' }),
    ...(isThawing && { thaw: { startTick: tee.freezeStartTick, endTick: game.now + freezeTicks } }),
  };
}

/** For `Character.hookLine`. The target is the cursor, seen from the tee. */
export function hookLineOf(game: Game, tee: Tee, target: Point): HookLine {
  const { stretches, catches } = hookPreview(game, tee, target);
  const [{ from, to }, ...pastTeleporters] = stretches;
  return { reach: { x: to.x - from.x, y: to.y - from.y }, hits: catches ?? 'nothing', pastTeleporters };
}

/** A game as it is now, ready to be drawn. Later ticks do not change it. */
export function gameWorld(game: Game, { ownId = 0, events = [] }: GameWorldOptions = {}): WorldAmongWalls {
  const { now: tick, tees } = game;
  const own = tees.at(ownId);
  return {
    tick,
    roundStartTick: 0,
    players: tees.map(playerOf),
    characters: tees.filter(({ alive }) => alive).map((tee) => characterOf(game, tee)),
    projectiles: projectilesIn(game),
    lasers: lasersIn(game),
    pickups: pickupsIn(game),
    flags: [],
    switchesOff: (own ? game.switchesOf(own) : game.switchesByTeam[0]).numbersOff(),
    effects: events.flatMap(({ kind: eventKind, x, y }) => {
      const kind = EFFECT_KINDS[eventKind];
      return kind ? { kind, tick, x, y } : [];
    }),
    ownId,
    isPlayed: true,
    walls: game.level.grids.game,
  };
}
