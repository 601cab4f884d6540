import { distance } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import { MS_PER_TICK, Weapon, type Character } from '../../replay/world.ts';
import { WEAPONS, addItem, itemOf, type Item } from './gameSheet.ts';
import type { Cells } from './sheetStore.ts';
import type { SpriteList } from './spriteList.ts';
import type { TeeSkin } from './teeSkin.ts';

const HAND: Cells = [6, 0, 1, 1];
const HAND_OUTLINE: Cells = [7, 0, 1, 1];
const HAND_WORLD = 20;
const CHAIN_LINK_WORLD = 24;
const MOST_CHAIN_LINKS = 200;
const HOOK_HEAD: Item = { cells: [3, 0, 2, 1], width: CHAIN_LINK_WORLD, height: 16, color: '#f2f2f2' };
const CHAIN_LINK: Item = { ...HOOK_HEAD, cells: [2, 0, 1, 1], color: '#9aa0aa' };
const RECOIL = { ticks: 5, distance: 10 };

/** A place beside a thing that points somewhere. Its sides change over when it points left, so down stays down. */
interface Beside {
  readonly ahead: number;
  readonly below: number;
}

interface Grip extends Beside {
  readonly turnRadians: number;
}

interface Gun {
  readonly reach: number;
  readonly offsetY: number;
  readonly grip?: Grip;
  readonly flash?: Beside & { readonly frames: readonly Item[] };
}

interface Swing {
  readonly offsetY: number;
  readonly leftOffsetX: number;
  /** Milliseconds since the blow, and degrees forward of upright. It rests as it ends. */
  readonly keys: readonly (readonly [number, number])[];
}

const flashFrames = (column: number, row: number, diagonal: number): Item[] =>
  [0, 4, 8].map((step) => itemOf([column + step, row, 4, 2], diagonal, '#ffe9a3'));

const HOOK_GRIP: Grip = { ahead: 21, below: 0, turnRadians: -Math.PI / 2 };
const GUNS: Readonly<Partial<Record<number, Gun>>> = {
  [Weapon.gun]: {
    reach: 32,
    offsetY: 4,
    grip: { ahead: -14, below: 4, turnRadians: (-3 * Math.PI) / 4 },
    flash: { ahead: 50, below: -6, frames: flashFrames(8, 4, 79) },
  },
  [Weapon.shotgun]: {
    reach: 24,
    offsetY: -2,
    grip: { ahead: -4, below: 4, turnRadians: -Math.PI / 2 },
    flash: { ahead: 70, below: -6, frames: flashFrames(12, 6, 119) },
  },
  [Weapon.grenade]: { reach: 24, offsetY: -2, grip: { ahead: -3, below: 7, turnRadians: -Math.PI / 2 } },
  [Weapon.laser]: { reach: 24, offsetY: -2 },
};
const SWINGS: Readonly<Partial<Record<number, Swing>>> = {
  [Weapon.hammer]: {
    offsetY: -20,
    leftOffsetX: -4,
    keys: [
      [0, -36],
      [60, 90],
      [80, 108],
      [100, 90],
      [200, -36],
    ],
  },
  [Weapon.ninja]: {
    offsetY: 0,
    leftOffsetX: 0,
    keys: [
      [0, -90],
      [50, -18],
      [75, 126],
      [210, 144],
      [250, 126],
      [500, -90],
    ],
  },
};

/** 1 for what points right, and -1 for left. */
const sideOf = (radians: number): number => (Math.cos(radians) < 0 ? -1 : 1);

function beside({ x, y }: Point, radians: number, { ahead, below }: Beside): Point {
  const [cos, sin, down] = [Math.cos(radians), Math.sin(radians), below * sideOf(radians)];
  return { x: x + cos * ahead - sin * down, y: y + sin * ahead + cos * down };
}

function addHand(sprites: SpriteList, skin: TeeSkin, held: Point, radians: number, grip: Grip): void {
  const hand = {
    ...beside(held, radians, grip),
    width: HAND_WORLD,
    radians: radians + grip.turnRadians * sideOf(radians),
    tint: skin.bodyTint,
  };
  sprites.add(skin.sheet, HAND_OUTLINE, hand);
  sprites.add(skin.sheet, HAND, hand);
}

export function addHook(sprites: SpriteList, tee: Character, skin: TeeSkin | null): void {
  const tip = tee.hook;
  if (!tip) return;
  const radians = Math.atan2(tip.y - tee.y, tip.x - tee.x);
  const links = Math.min(distance(tip, tee) / CHAIN_LINK_WORLD, MOST_CHAIN_LINKS);
  for (let link = 0; link < links; link++) {
    const at = beside(tip, radians, { ahead: -link * CHAIN_LINK_WORLD, below: 0 });
    addItem(sprites, link === 0 ? HOOK_HEAD : CHAIN_LINK, { ...at, radians });
  }
  if (skin) addHand(sprites, skin, tee, radians, HOOK_GRIP);
}

function swingDegrees({ keys }: Swing, ms: number): number {
  const next = keys.findIndex(([keyMs]) => keyMs > ms);
  if (next <= 0) return keys[keys.length - 1][1];
  const [[fromMs, from], [toMs, to]] = keys.slice(next - 1);
  return from + ((to - from) * (ms - fromMs)) / (toMs - fromMs);
}

function addSwung(sprites: SpriteList, tee: Character, swing: Swing, ticksSinceUse: number): void {
  const side = sideOf(tee.aimRadians);
  addItem(sprites, WEAPONS[tee.weapon], {
    x: tee.x + (side < 0 ? swing.leftOffsetX : 0),
    y: tee.y + swing.offsetY,
    radians: ((side * swingDegrees(swing, ticksSinceUse * MS_PER_TICK) - 90) * Math.PI) / 180,
    flipY: side < 0,
  });
}

export function addWeapon(sprites: SpriteList, tee: Character, skin: TeeSkin | null, tick: number): void {
  if (tee.frozen) return;
  const ticksSinceUse = tick - (tee.attackTick ?? -Infinity);
  const [swing, gun] = [SWINGS[tee.weapon], GUNS[tee.weapon]];
  if (swing) addSwung(sprites, tee, swing, ticksSinceUse);
  if (!gun) return;
  const { reach, offsetY, grip, flash } = gun;
  const isFiring = ticksSinceUse >= 0 && ticksSinceUse < RECOIL.ticks;
  const recoil = isFiring ? RECOIL.distance * Math.sin((Math.PI * ticksSinceUse) / RECOIL.ticks) : 0;
  const radians = tee.aimRadians;
  const held = beside({ x: tee.x, y: tee.y + offsetY }, radians, { ahead: reach - recoil, below: 0 });
  const turned = { radians, flipY: sideOf(radians) < 0 };
  addItem(sprites, WEAPONS[tee.weapon], { ...held, ...turned });
  if (flash && isFiring) {
    const frame = flash.frames[Math.floor(ticksSinceUse) % flash.frames.length];
    addItem(sprites, frame, { ...beside(held, radians, flash), ...turned });
  }
  if (skin && grip) addHand(sprites, skin, held, radians, grip);
}
