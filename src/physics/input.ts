/** What a player's client sends for one tick. */
export interface Input {
  /** -1 left, 0, 1 right. */
  direction: number;
  /** The cursor, relative to the tee, in whole world units. */
  targetX: number;
  targetY: number;
  /** 1 while held. */
  jump: number;
  hook: number;
  /** Counts presses and releases, modulo 64, so odd is held. */
  fire: number;
  /** The weapon plus 1, or 0. */
  wantedWeapon: number;
  /** 1 asks for the tee's death. */
  kill: number;
  /** Counters like `fire`. */
  nextWeapon: number;
  previousWeapon: number;
}

export function restingInput(): Input {
  return {
    direction: 0,
    targetX: 0,
    targetY: -1,
    jump: 0,
    hook: 0,
    fire: 0,
    wantedWeapon: 0,
    kill: 0,
    nextWeapon: 0,
    previousWeapon: 0,
  };
}

export const COUNTER_MASK = 63;

export const isHeld = (counter: number): boolean => (counter & 1) === 1;

/** The counter once its key is held, or let go. */
export const counterAfter = (counter: number, holds: boolean): number =>
  isHeld(counter) === holds ? counter : (counter + 1) & COUNTER_MASK;

/** The odd values that a counter has passed. */
export function pressesBetween(before: number, after: number): number {
  const steps = (after - before) & COUNTER_MASK;
  return (steps + (isHeld(before) ? 0 : 1)) >> 1;
}
