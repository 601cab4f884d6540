import { clamp } from '../../model/numbers.ts';
import { WORLD_PER_TILE, type Point } from '../../model/records.ts';
import {
  TICKS_PER_SECOND,
  Weapon,
  isSwitchedOff,
  type BeamKind,
  type Laser,
  type Pickup,
  type Projectile,
  type Switchable,
  type World,
} from '../../replay/world.ts';
import { PICKUPS, WEAPONS, addItem, type Item } from './gameSheet.ts';
import { SPLATS } from './particleKinds.ts';
import { addParticleSprite } from './particles.ts';
import type { SpriteList } from './spriteList.ts';

const BLINK = { periodTicks: 22, darkTicks: 4, dark: 0.2, light: 0.6 };
const PICKUP_CIRCLE = { radius: 2.5, radiansPerSecond: 2 };
const GRENADE_TURNS_PER_SECOND = 2;
/** The usual `laser_bounce_delay`. */
const BEAM_FADE_TICKS = 7.5;

const LASER_COLORS = ['#13133f', '#7f7fff'];
/** The outer band, then the inner. */
const BEAM_COLORS: Readonly<Record<BeamKind | 'door', readonly string[]>> = {
  laser: LASER_COLORS,
  shotgun: ['#1f180b', '#926a40'],
  door: ['#002219', '#43c3a3'],
  freeze: ['#221f2f', '#7b7290'],
  dragger: ['#220202', '#dd5f5f'],
  turret: LASER_COLORS,
  plasma: LASER_COLORS,
};
const BAND_WIDTHS = [14, 10];
const HEAD_WIDTHS = [24, 20];

const shotOf = (weapon: number, column: number, row: number): Item => ({
  cells: [column, row, 2, 2],
  width: 32,
  height: 32,
  color: WEAPONS[weapon].color,
});
const BULLET = shotOf(Weapon.gun, 6, 4);
const SHOTS: Readonly<Partial<Record<number, Item>>> = {
  [Weapon.shotgun]: shotOf(Weapon.shotgun, 10, 6),
  [Weapon.grenade]: shotOf(Weapon.grenade, 10, 8),
};
const RED_FLAG: Item = { cells: [16, 8, 4, 8], width: 42, height: 84, color: '#e5484d' };
const BLUE_FLAG: Item = { cells: [12, 8, 4, 8], width: 42, height: 84, color: '#3e7bfa' };

/** What is switched off blinks, between two faint states: a paused frame neither hides it nor shows it as on. */
function strengthOf(world: World, thing: Switchable): number {
  if (!isSwitchedOff(world, thing)) return 1;
  return world.tick % BLINK.periodTicks < BLINK.darkTicks ? BLINK.dark : BLINK.light;
}

export function addFlag(sprites: SpriteList, team: number, { x, y }: Point): void {
  addItem(sprites, team === 0 ? RED_FLAG : BLUE_FLAG, { x, y: y - 32 });
}

function addPickup(sprites: SpriteList, world: World, pickup: Pickup): void {
  const { x, y, kind } = pickup;
  if (!sprites.reaches(pickup, PICKUPS[kind].width)) return;
  const phase = (world.tick / TICKS_PER_SECOND) * PICKUP_CIRCLE.radiansPerSecond + (x + y) / WORLD_PER_TILE;
  addItem(sprites, PICKUPS[kind], {
    x: x + Math.cos(phase) * PICKUP_CIRCLE.radius,
    y: y + Math.sin(phase) * PICKUP_CIRCLE.radius,
    alpha: strengthOf(world, pickup),
  });
}

function addShot(sprites: SpriteList, world: World, shot: Projectile): void {
  const { x, y, id, weapon, headingRadians } = shot;
  const spin = (world.tick / TICKS_PER_SECOND) * GRENADE_TURNS_PER_SECOND * 2 * Math.PI + id;
  const radians = weapon === Weapon.grenade ? spin : headingRadians;
  addItem(sprites, SHOTS[weapon] ?? BULLET, { x, y, radians, alpha: strengthOf(world, shot) });
}

function bandShare(
  { tick }: World,
  { kind = 'laser', startTick, fadeTicks = BEAM_FADE_TICKS }: Laser,
): number {
  const isShot = (kind === 'laser' || kind === 'shotgun') && startTick > 0;
  // A tuning may leave a shot no time at all, and it still shows for a tick.
  return isShot ? clamp(1 - (tick - startTick) / Math.max(fadeTicks, 1), 0, 1) : 1;
}

function addBeam(sprites: SpriteList, world: World, beam: Laser): void {
  const { x, y, from, isDoor, freezes, kind = 'laser' } = beam;
  const length = Math.hypot(from.x - x, from.y - y);
  if (!sprites.reaches(beam, length + HEAD_WIDTHS[0])) return;
  const colors = BEAM_COLORS[isDoor ? 'door' : freezes ? 'freeze' : kind];
  const alpha = isDoor ? 1 : strengthOf(world, beam);
  const share = isDoor ? Number(!isSwitchedOff(world, beam)) : bandShare(world, beam) * alpha;
  if (length > 0 && share > 0)
    colors.forEach((color, band) => sprites.addLine(from, beam, BAND_WIDTHS[band] * share, color));
  const radians = Math.abs(Math.floor(world.tick));
  const head = SPLATS[radians % SPLATS.length];
  colors.forEach((tint, band) =>
    addParticleSprite(sprites, head, { x, y, width: HEAD_WIDTHS[band], radians, tint, alpha }),
  );
}

export function addItems(sprites: SpriteList, world: World): void {
  for (const shot of world.projectiles) addShot(sprites, world, shot);
  for (const pickup of world.pickups) addPickup(sprites, world, pickup);
  for (const beam of world.lasers) addBeam(sprites, world, beam);
  for (const flag of world.flags) addFlag(sprites, flag.team, flag);
}
