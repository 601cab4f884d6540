import { createStore } from 'zustand/vanilla';
import { Ability, Weapon } from '../../physics/constants.ts';

export const JUMP_RANGE = { min: -1, max: 254 } as const;
export const SENSITIVITY_RANGE = { min: 10, max: 2000 } as const;

export interface PlayOptions {
  /** The weapons besides hammer and gun, as a sum of `1 << weapon`. */
  readonly extraWeapons: number;
  readonly jumps: number;
  /** A sum of the simulator's ability bits. */
  readonly abilities: number;
  /** As on a server. Otherwise a teleporter takes its first exit. */
  readonly randomExits: boolean;
  readonly captureMouse: boolean;
  /** The game's `inp_mousesens`: at 100, one count of the mouse moves the cursor one unit. */
  readonly sensitivity: number;
  readonly dynamicCamera: boolean;
  readonly showKeys: boolean;
}

export const optionStore = createStore<PlayOptions>(() => ({
  extraWeapons: 0,
  jumps: 2,
  abilities: 0,
  randomExits: false,
  captureMouse: true,
  sensitivity: 200,
  dynamicCamera: false,
  showKeys: true,
}));

export const EXTRA_WEAPONS = [
  { bit: 1 << Weapon.shotgun, name: 'Shotgun' },
  { bit: 1 << Weapon.grenade, name: 'Grenade' },
  { bit: 1 << Weapon.laser, name: 'Laser' },
] as const;

/** Those that are offered can be chosen for the start. */
export const ABILITIES = [
  { bit: Ability.solo, name: 'Solo', isOffered: true },
  { bit: Ability.jetpack, name: 'Jetpack', isOffered: true },
  { bit: Ability.endlessHook, name: 'Endless hook', isOffered: true },
  { bit: Ability.endlessJump, name: 'Unlimited jumps', isOffered: true },
  { bit: Ability.noCollision, name: 'No collision', isOffered: true },
  { bit: Ability.noHookingTees, name: 'Cannot hook tees', isOffered: true },
  { bit: Ability.noHammerHit, name: 'Hammer cannot hit', isOffered: false },
  { bit: Ability.noShotgunHit, name: 'Shotgun cannot hit', isOffered: false },
  { bit: Ability.noGrenadeHit, name: 'Grenade cannot hit', isOffered: false },
  { bit: Ability.noLaserHit, name: 'Laser cannot hit', isOffered: false },
  { bit: Ability.gunTelegun, name: 'Teleport gun', isOffered: true },
  { bit: Ability.grenadeTelegun, name: 'Teleport grenade', isOffered: true },
  { bit: Ability.laserTelegun, name: 'Teleport laser', isOffered: true },
] as const;

/** For stored values, whose type has been checked already. */
export function isValidOption(name: string, value: unknown): boolean {
  if (typeof value !== 'number') return true;
  if (!Number.isInteger(value)) return false;
  if (name === 'jumps' || name === 'sensitivity') {
    const { min, max } = name === 'jumps' ? JUMP_RANGE : SENSITIVITY_RANGE;
    return value >= min && value <= max;
  }
  const bits: readonly { bit: number }[] = name === 'abilities' ? ABILITIES : EXTRA_WEAPONS;
  return bits.reduce((sum, { bit }) => sum + (value & bit), 0) === value;
}
