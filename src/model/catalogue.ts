import type { PhysicsKind } from './records.ts';

export interface TileInfo {
  readonly id: number;
  readonly name: string;
  readonly meaning: string;
  /** Short enough to print on a tile. */
  readonly label: string;
  /** Whether the game reads the tile's flags. */
  readonly rotatable: boolean;
  readonly usesNumber: boolean;
  readonly usesDelay: boolean;
}

export const TileId = {
  hookable: 1,
  death: 2,
  unhookable: 3,
  hookthrough: 5,
  freeze: 9,
  teleExit: 27,
  speedup: 28,
  checkpoint: 29,
  checkpointExit: 30,
  start: 33,
  finish: 34,
  firstTimeCheckpoint: 35,
  lastTimeCheckpoint: 59,
  tuneZone: 68,
  spawn: 192,
  door: 240,
} as const;

export const SPAWN_IDS: readonly number[] = [192, 193, 194];
export const TELE_ENTRY_IDS: readonly number[] = [10, 14, 15, 26];
export const CHECKPOINT_RETURN_IDS: readonly number[] = [31, 63];
export const BUTTON_IDS: readonly number[] = [22, 23, 24, 25];
/** Penalty and bonus, whose number is seconds and names no switch. */
export const TIME_CHANGE_IDS: readonly number[] = [79, 95];
/** The server recognises these only when they are turned, not when they are mirrored. */
export const TURN_ONLY_IDS: readonly number[] = [64, 65, 67, 224, 225];

const ROTATABLE_IDS = [60, 61, 190, 191, 197, 198, 199, 200, 201, 202, 226, 227, 228, 229, ...TURN_ONLY_IDS];
const SWITCH_IDS_WITHOUT_NUMBER = [7, 19, 20, 98, 99];
const SWITCH_IDS_WITHOUT_DELAY = [12, 13];
const LAYER_LETTERS = { G: 'game', F: 'front', T: 'tele', P: 'speedup', S: 'switch', U: 'tune' } as const;

type Row = readonly [id: number, layerLetters: string, name: string, label: string, meaning: string];

function series(
  firstId: number,
  layers: string,
  name: string,
  label: string,
  meaning: string,
  variants: string[],
): Row[] {
  return variants.map((variant, step) => [
    firstId + step,
    layers,
    name.replace('*', variant),
    label,
    meaning,
  ]);
}

function ability(
  offId: number,
  onId: number,
  layers: string,
  name: string,
  label: string,
  meaning: string,
): Row[] {
  return [
    [onId, layers, `${name} on`, `${label} on`, meaning],
    [offId, layers, `${name} off`, `${label} off`, `Undoes "${name} on".`],
  ];
}

const WEAPONS = ['Shotgun', 'Grenade', 'Ninja', 'Laser'];
const STRENGTHS = ['Weak', 'Medium', 'Strong'];
const PACES = ['slow', 'medium', 'fast'];
const WEAPON_BY_DELAY = 'The delay picks the weapon: 0 hammer, 2 shotgun, 3 grenade, 4 laser.';
const GUN_BY_DELAY = 'The delay picks the weapon: 0 any, 1 pistol, 2 grenade, 3 laser.';

// prettier-ignore
const ROWS: readonly Row[] = [
  [1, 'G', 'Hookable', 'Hook', 'Solid. The hook grips it.'],
  [2, 'GF', 'Death', 'Death', 'Kills the tee.'],
  [3, 'G', 'Unhookable', 'No hook', 'Solid. The hook slips off.'],
  [4, 'GF', 'Laser blocker', 'Laser stop', 'Screens tees from draggers, beams and turrets.'],
  [5, 'GF', 'Hookthrough', 'Hook thru', 'A wall that the hook passes. Stored as unhookable in game plus this tile in front.'],
  [6, 'GF', 'Old hookthrough', 'Old thru', 'Lets the hook through the wall next to it.'],
  [7, 'S', 'Jumps', 'Jumps', 'Sets the number of jumps to the delay; 255 allows only the ground jump.'],
  [9, 'GF', 'Freeze', 'Freeze', 'Takes control from the tee for 3 seconds.'],
  [9, 'S', 'Freeze', 'Freeze', 'While its switch is on, takes control from the tee for the delay in seconds.'],
  [10, 'T', 'Red teleport from', 'Red from', 'Sends the tee to an exit with the same number and drops its speed.'],
  [11, 'GF', 'Unfreeze', 'Un freeze', 'Ends freeze.'],
  [12, 'GFS', 'Deep freeze', 'Deep', 'Freeze that only undeep lifts.'],
  [13, 'GFS', 'Undeep', 'Undeep', 'Lifts deep freeze.'],
  [14, 'T', 'Weapon teleport', 'Weapon tele', 'Shots continue from an exit with the same number.'],
  [15, 'T', 'Hook teleport', 'Hook tele', 'The hook continues from an exit with the same number.'],
  [16, 'GF', 'Walljump', 'Wall jump', 'Makes the wall next to it climbable.'],
  ...ability(18, 17, 'GF', 'Endless hook', 'Ehook', 'The hook holds a tee without a time limit.'),
  ...ability(20, 19, 'GF', 'Hit others', 'Hit', 'Weapons affect other tees.'),
  [19, 'S', 'Hit others on', 'Hit on', `One weapon affects other tees. ${WEAPON_BY_DELAY}`],
  [20, 'S', 'Hit others off', 'Hit off', `One weapon stops affecting other tees. ${WEAPON_BY_DELAY}`],
  ...ability(22, 21, 'GF', 'Solo', 'Solo', 'The tee has no contact with others.'),
  [22, 'S', 'Timed button on', 'Timed on', 'Turns its switch on for the delay in seconds.'],
  [23, 'S', 'Timed button off', 'Timed off', 'Turns its switch off for the delay in seconds, which opens doors.'],
  [24, 'S', 'Button on', 'Switch on', 'Turns its switch on, which shuts doors.'],
  [25, 'S', 'Button off', 'Switch off', 'Turns its switch off, which opens doors.'],
  [26, 'T', 'Teleport from', 'From', 'Sends the tee to an exit with the same number and keeps its speed.'],
  [27, 'T', 'Teleport exit', 'To', 'Where teleports with the same number lead. Among several, one is picked at random.'],
  [28, 'P', 'Speedup (classic)', 'Speed', 'Pushes along the angle. Every DDNet version knows it; newer ones prefer id 29.'],
  [29, 'P', 'Speedup', 'Speed', 'Pushes along the angle. Old servers do not know it.'],
  [29, 'T', 'Checkpoint', 'CP', 'The tee remembers this number.'],
  [30, 'T', 'Checkpoint exit', 'CP to', 'Where a tee that remembers this number returns to.'],
  [31, 'T', 'Back to checkpoint', 'CP from', 'Sends the tee to the exit of its last checkpoint, or to the spawn.'],
  [32, 'GF', 'Refill jumps', 'Refill', 'Gives the jumps back.'],
  [33, 'GF', 'Start', 'Start', 'Starts the race timer.'],
  [34, 'GF', 'Finish', 'Finish', 'Stops the race timer.'],
  ...series(35, 'GF', 'Time checkpoint *', 'Time CP', 'Shows a split time.', Array.from({ length: 25 }, (_, step) => String(step + 1))),
  [60, 'GF', 'One-way stopper', 'Stop', 'Blocks movement one way; unturned, downwards.'],
  [61, 'GF', 'Two-way stopper', 'Stop 2', 'Blocks movement along one axis; unturned, vertically.'],
  [62, 'GF', 'Stopper', 'Stop all', 'Blocks movement in every direction.'],
  [63, 'T', 'Red back to checkpoint', 'Red CP', 'Sends the tee to the exit of its last checkpoint and drops its speed.'],
  ...series(64, 'GF', '* mover', 'Mover', 'Carries entities; unturned, upwards. It works only in the game layer.', ['Slow', 'Fast']),
  [66, 'GF', 'Hook filter', 'Hook filter', 'In front over a wall it passes hooks; in the air it stops them.'],
  [67, 'GF', 'One-way hook filter', 'Hook way', 'A hook filter for one direction.'],
  [68, 'U', 'Tune zone', 'Tune', 'Uses the physics values that the tune_zone settings give this zone.'],
  ...series(71, 'GF', 'Whole map: *', 'Map rule', 'One such tile anywhere sets the rule for the whole map.', ['old laser', 'no collision', 'endless hook', 'no hitting', 'no hooking tees']),
  [76, 'GF', 'Unlock team', 'Unlock', 'One death no longer kills the whole team.'],
  [79, 'S', 'Time penalty', 'Penalty', 'Adds the delay in minutes and the number in seconds to the race time.'],
  [95, 'S', 'Time bonus', 'Bonus', 'Takes the delay in minutes and the number in seconds off the race time.'],
  ...ability(88, 104, 'GF', 'Collision', 'Collide', 'The tee collides with others.'),
  ...ability(89, 105, 'GF', 'Unlimited jumps', 'Jumps', 'The tee can jump in the air without limit.'),
  ...ability(90, 106, 'GF', 'Jetpack', 'Jet', 'The pistol pushes the tee.'),
  ...ability(91, 107, 'GF', 'Hooking tees', 'Hook', 'The tee can hook others.'),
  ...ability(97, 96, 'GF', 'Teleporting pistol', 'TP gun', 'The pistol moves the tee to the target wall that it hits.'),
  ...ability(113, 112, 'GF', 'Teleporting grenade', 'TP nade', 'A grenade moves the tee to the target wall that it hits.'),
  ...ability(129, 128, 'GF', 'Teleporting laser', 'TP laser', 'The laser moves the tee to the target wall that it hits.'),
  [98, 'F', 'Teleport target wall', 'TP wall', 'Teleporting weapons work on this wall.'],
  [99, 'F', 'Blue teleport target wall', 'TP wall', 'Teleporting weapons work on this wall and keep the speed.'],
  [98, 'S', 'Teleport target wall', 'TP wall', `Teleporting weapons work on this wall. ${GUN_BY_DELAY}`],
  [99, 'S', 'Blue teleport target wall', 'TP wall', `Teleporting weapons work here and keep the speed. ${GUN_BY_DELAY}`],
  ...ability(145, 144, 'GFS', 'Live freeze', 'Live', 'No walking or jumping; hook and weapons still work.'),
  ...series(190, 'GF', 'Design sign *', 'Sign', 'Asks players to look at the design, not the entities.', ['1', '2']),
  ...series(192, 'GF', '*', 'Spawn', 'Tees appear here.', ['Spawn', 'Red spawn', 'Blue spawn']),
  ...series(195, 'GF', '* flag stand', 'Flag', 'For capture the flag; no role in races.', ['Red', 'Blue']),
  [197, 'GFS', 'Shield', 'Shield', 'Armour. In races it removes picked-up weapons.'],
  [198, 'GFS', 'Heart', 'Heart', 'Health. In races it freezes.'],
  ...series(199, 'GFS', '* pickup', 'Weapon', 'Gives the weapon.', WEAPONS),
  ...series(203, 'GFS', 'Freeze beam, *', 'Beam', 'Needs a length tile next to it.', [
    ...[...PACES].reverse().map((pace) => `${pace} anticlockwise`), 'still', ...PACES.map((pace) => `${pace} clockwise`),
  ]),
  ...series(210, 'GFS', 'Length *', 'Length', 'Next to a beam or door, gives its length in tiles and its direction.', ['3', '6', '9']),
  ...series(213, 'GFS', 'Shrinking beam, *', 'Pulse', 'One cell past a length tile, makes the beam pulse, starting full.', PACES),
  ...series(216, 'GFS', 'Growing beam, *', 'Pulse', 'One cell past a length tile, makes the beam pulse, starting at zero.', PACES),
  ...series(220, 'GFS', '* turret', 'Turret', 'Shoots at tees in sight.', ['Explosive', 'Freezing', 'Explosive freezing', 'Unfreezing']),
  ...series(224, 'GFS', '* freeze bullet', 'Bullet', 'Bounces between walls; unturned, it starts downwards.', ['Explosive', 'Plain']),
  ...series(226, 'GFS', '* remover', 'Drop gun', 'Takes the weapon away.', WEAPONS),
  ...series(233, 'GFS', '* dragger', 'Drag', 'Pulls the nearest tee in sight.', STRENGTHS),
  ...series(236, 'GFS', '* dragger through walls', 'Drag', 'Pulls the nearest tee, even through walls.', STRENGTHS),
  [240, 'GFS', 'Door', 'Door', 'A barrier along the length tile next to it, shut while its switch is on.'],
];

function usesNumber(kind: PhysicsKind, id: number): boolean {
  if (kind === 'tele') return !CHECKPOINT_RETURN_IDS.includes(id);
  return kind === 'tune' || (kind === 'switch' && !SWITCH_IDS_WITHOUT_NUMBER.includes(id));
}

const TILES: Record<PhysicsKind, (TileInfo | undefined)[]> = {
  game: [],
  front: [],
  tele: [],
  speedup: [],
  switch: [],
  tune: [],
};
for (const [id, layerLetters, name, label, meaning] of ROWS) {
  for (const [letter, kind] of Object.entries(LAYER_LETTERS)) {
    if (!layerLetters.includes(letter)) continue;
    TILES[kind][id] = {
      id,
      name,
      label,
      meaning,
      rotatable: ROTATABLE_IDS.includes(id),
      usesNumber: usesNumber(kind, id),
      usesDelay: kind === 'switch' && !SWITCH_IDS_WITHOUT_DELAY.includes(id),
    };
  }
}

/** Undefined for air and for ids that DDNet does not define in that layer. */
export function tileInfo(kind: PhysicsKind, id: number): TileInfo | undefined {
  return TILES[kind][id];
}

export function tilesOf(kind: PhysicsKind): TileInfo[] {
  return TILES[kind].filter((tile) => tile !== undefined);
}
