import { idAt, type TileGrid } from '../model/tileGrid.ts';

// The server sends a tee again only when this input-free simulation goes wrong. It must match the
// game's to the bit, so every operation is rounded to single precision.
const f = Math.fround;

export const HookState = { spent: -1, retracting: 1, retracted: 3, flying: 4, attached: 5 } as const;

/** The part of a character that the simulation moves. */
export interface Core {
  tick: number;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  readonly direction: number;
  readonly hookedPlayer: number;
  hookState: number;
  hookX: number;
  hookY: number;
  readonly hookDirectionX: number;
  readonly hookDirectionY: number;
}

const MAX_GAP_TICKS = 150;
/** A move takes a step for each unit of speed, so a made-up speed could take for ever. */
const MAX_SPEED = 500;
const [HOOKABLE, UNHOOKABLE] = [1, 3];
const HALF_SIZE = 14;
const GRAVITY = 0.5;
const GROUND = { limit: 10, acceleration: 2, friction: 0.5 };
const AIR = { limit: 5, acceleration: 1.5, friction: f(0.95) };
const HOOK = { speed: 80, reach: 380, slack: 46, pull: 3, speedLimit: 15 };
const RAMP = { start: 550, range: 2000, curvature: f(1.4) };

const round = (value: number): number => Math.trunc(f(value + (value > 0 ? 0.5 : -0.5))) + 0;
const lengthOf = (x: number, y: number): number => f(Math.sqrt(f(f(x * x) + f(y * y))));
const tileOf = (world: number, tiles: number): number => Math.max(0, Math.min(tiles - 1, round(world) >> 5));

export function coreOf(item: Int32Array): Core {
  return {
    tick: item[0],
    x: item[1],
    y: item[2],
    velocityX: item[3] / 256,
    velocityY: item[4] / 256,
    direction: item[6],
    hookedPlayer: item[8],
    hookState: item[9],
    hookX: item[11],
    hookY: item[12],
    hookDirectionX: item[13] / 256,
    hookDirectionY: item[14] / 256,
  };
}

/** The solid tile at a point, or 0. */
function solidAt(grid: TileGrid, x: number, y: number): number {
  const id = idAt(grid, tileOf(x, grid.width), tileOf(y, grid.height));
  return id === HOOKABLE || id === UNHOOKABLE ? id : 0;
}

function edgeIsBlocked(grid: TileGrid, x: number, edgeY: number): boolean {
  return solidAt(grid, f(x - HALF_SIZE), edgeY) > 0 || solidAt(grid, f(x + HALF_SIZE), edgeY) > 0;
}

function isBlocked(grid: TileGrid, x: number, y: number): boolean {
  return edgeIsBlocked(grid, x, f(y - HALF_SIZE)) || edgeIsBlocked(grid, x, f(y + HALF_SIZE));
}

function steer(core: Core, grid: TileGrid): void {
  const { limit, acceleration, friction } = edgeIsBlocked(grid, core.x, core.y + HALF_SIZE + 5)
    ? GROUND
    : AIR;
  const way = Math.sign(core.direction);
  core.velocityY = f(core.velocityY + GRAVITY);
  if (way === 0) core.velocityX = f(core.velocityX * friction);
  else if (core.velocityX * way <= limit)
    core.velocityX = way * Math.min(limit, f(core.velocityX * way + acceleration));
}

function flyHook(core: Core, grid: TileGrid): void {
  const { hookX, hookY } = core;
  const toX = f(hookX + f(core.hookDirectionX * HOOK.speed));
  const toY = f(hookY + f(core.hookDirectionY * HOOK.speed));
  const [spanX, spanY] = [f(toX - hookX), f(toY - hookY)];
  const steps = Math.floor(lengthOf(spanX, spanY)) + 1;
  if (lengthOf(f(toX - core.x), f(toY - core.y)) > HOOK.reach || steps > HOOK.reach) {
    core.hookState = HookState.retracting;
    return;
  }
  for (let step = 0; step <= steps; step++) {
    const share = f(step * f(1 / steps));
    core.hookX = f(hookX + f(spanX * share));
    core.hookY = f(hookY + f(spanY * share));
    const tile = solidAt(grid, core.hookX, core.hookY);
    if (tile === 0) continue;
    core.hookState = tile === HOOKABLE ? HookState.attached : HookState.retracting;
    return;
  }
  [core.hookX, core.hookY] = [toX, toY];
}

function pullOnHook(core: Core): void {
  const [spanX, spanY] = [f(core.hookX - core.x), f(core.hookY - core.y)];
  const distance = lengthOf(spanX, spanY);
  if (distance <= HOOK.slack) return;
  const pullX = f(f(spanX * f(1 / distance)) * HOOK.pull);
  const pullY = f(f(spanY * f(1 / distance)) * HOOK.pull);
  const x = f(core.velocityX + f(pullX * (pullX * core.direction > 0 ? f(0.95) : 0.75)));
  const y = f(core.velocityY + (pullY > 0 ? f(pullY * f(0.3)) : pullY));
  if (lengthOf(x, y) < Math.max(HOOK.speedLimit, lengthOf(core.velocityX, core.velocityY)))
    [core.velocityX, core.velocityY] = [x, y];
}

function stepHook(core: Core, grid: TileGrid): void {
  if (core.hookState === HookState.flying) flyHook(core, grid);
  else if (core.hookState === HookState.retracted) core.hookState = HookState.spent;
  else if (core.hookState >= HookState.retracting && core.hookState < HookState.retracted) core.hookState++;
  if (core.hookState === HookState.attached && core.hookedPlayer === -1) pullOnHook(core);
}

function move(core: Core, grid: TileGrid): void {
  const speed = f(lengthOf(core.velocityX, core.velocityY) * 50);
  const ramp = speed < RAMP.start ? 1 : f(1 / f(RAMP.curvature ** f(f(speed - RAMP.start) / RAMP.range)));
  core.velocityX = f(core.velocityX * ramp);
  const steps = Math.floor(lengthOf(core.velocityX, core.velocityY)) + 1;
  const share = f(1 / steps);
  for (let step = 0; step < steps; step++) {
    const x = f(core.x + f(core.velocityX * share));
    const y = f(core.y + f(core.velocityY * share));
    const hits = isBlocked(grid, x, y);
    const hitsInX = hits && isBlocked(grid, x, core.y);
    const hitsInY = hits && isBlocked(grid, core.x, y);
    const hitsCorner = hits && !hitsInX && !hitsInY;
    if (hitsInX || hitsCorner) core.velocityX = 0;
    else core.x = x;
    if (hitsInY || hitsCorner) core.velocityY = 0;
    else core.y = y;
  }
  core.velocityX = f(core.velocityX * f(1 / ramp));
}

function quantise(core: Core): void {
  core.x = round(core.x);
  core.y = round(core.y);
  core.hookX = round(core.hookX);
  core.hookY = round(core.hookY);
  core.velocityX = round(core.velocityX * 256) / 256;
  core.velocityY = round(core.velocityY * 256) / 256;
}

/** Whether a character sent at `sentTick` is to be simulated up to `tick`. */
export function needsReckoning(sentTick: number, tick: number): boolean {
  return sentTick !== 0 && tick > sentTick && tick - sentTick <= MAX_GAP_TICKS;
}

export function reckon(core: Core, tick: number, grid: TileGrid): void {
  for (; core.tick < tick && lengthOf(core.velocityX, core.velocityY) <= MAX_SPEED; core.tick++) {
    steer(core, grid);
    stepHook(core, grid);
    move(core, grid);
    quantise(core);
  }
}
