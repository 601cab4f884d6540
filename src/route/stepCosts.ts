import { Game, type Level } from '../physics/index.ts';
import { Stop, Tee } from '../physics/tee/tee.ts';
import { stopsAt } from '../physics/tiles/stoppers.ts';
import type { Terrain } from '../physics/world/terrain.ts';
import { Tile } from '../physics/world/tileIds.ts';
import { Trait } from '../physics/world/traits.ts';
import type { StepCost } from './field.ts';
import { Ground } from './survey.ts';

/** By `Ground`. */
const COSTS = [0, 1, 4, 20, 40, 8, 1, 1, 1, 1];
const AGAINST_A_STOPPER = 150;
const COST_PER_FORCE = 2;

/** The cost of a way for a tee that could fly. */
export function flyingCost(level: Level, ground: Uint8Array): StepCost {
  const { terrain } = level;
  const [game, tee] = [new Game(level), new Tee(0)];
  return (cell, stepX, stepY) => {
    const kind = ground[cell];
    if (kind === Ground.speedup) return speedupCost(terrain, cell, stepX, stepY);
    if (kind !== Ground.stopper && ground[cell + stepX + stepY * terrain.width] !== Ground.stopper)
      return COSTS[kind];
    const { x, y } = terrain.centreOf(cell);
    const ways =
      (stepX && (stepX > 0 ? Stop.right : Stop.left)) | (stepY && (stepY > 0 ? Stop.down : Stop.up));
    return stopsAt(game, tee, x, y) & ways ? AGAINST_A_STOPPER : COSTS[kind];
  };
}

function speedupCost(terrain: Terrain, cell: number, stepX: number, stepY: number): number {
  const { force, angle } = terrain.speedup.whole(cell);
  const radians = (angle * Math.PI) / 180;
  const against = -(Math.cos(radians) * stepX + Math.sin(radians) * stepY) / Math.hypot(stepX, stepY);
  return against > 0.3 ? 1 + against * Math.min(force, 60) * COST_PER_FORCE : 1;
}

/** How far from being of use each kind of hold starts, in tiles. */
const Hold = { hook: 0, floor: 2, wall: 9 } as const;
const WITHIN_REACH = 7;
const FURTHEST = 20;
/** Only a very fast tee skips death, and the other guide stands for that hope. */
const THROUGH_DEATH = 2000;
/** For each tile beyond reach. */
const [RISING_COST, CROSSING_COST] = [1.5, 0.3];

function holdAt(terrain: Terrain, ground: Uint8Array, cell: number, steps: readonly number[]): number {
  const { width } = terrain;
  if (ground[cell] === Ground.speedup) return Hold.hook;
  let hold: number = ground[cell] === Ground.stopper ? Hold.floor : FURTHEST;
  for (const step of steps) {
    const other = cell + step;
    if (other < 0 || other >= ground.length || ground[other] !== Ground.shut) continue;
    if (!(terrain.traits(other) & Trait.solid)) continue;
    const isFloor = step === width;
    if (terrain.game.id(other) === Tile.hookable && !isFloor) return Hold.hook;
    hold = Math.min(hold, isFloor && ground[cell] === Ground.air ? Hold.floor : Hold.wall);
  }
  return hold;
}

/** For each cell, the tiles to the nearest thing that a tee can hook, jump off or be pushed by. */
function gapsToHolds(terrain: Terrain, ground: Uint8Array): Uint8Array {
  const gaps = new Uint8Array(ground.length).fill(FURTHEST);
  const steps = [-terrain.width, -1, 1, terrain.width];
  const rings = Array.from({ length: FURTHEST + 1 }, (): number[] => []);
  const offer = (cell: number, gap: number): void => {
    if (!(ground[cell] > Ground.shut && gap < gaps[cell])) return;
    gaps[cell] = gap;
    rings[gap].push(cell);
  };
  for (let cell = 0; cell < ground.length; cell++)
    if (ground[cell] !== Ground.shut) offer(cell, holdAt(terrain, ground, cell, steps));
  rings.forEach((ring, gap) => {
    for (const cell of ring) for (const step of steps) offer(cell + step, gap + 1);
  });
  return gaps;
}

/** As `flying`, but rising and crossing cost more the further a tee is from any hold. */
export function climbingCost({ terrain }: Level, ground: Uint8Array, flying: StepCost): StepCost {
  const gaps = gapsToHolds(terrain, ground);
  return (cell, stepX, stepY) => {
    if (ground[cell] === Ground.death) return THROUGH_DEATH;
    const beyond = Math.max(gaps[cell] - WITHIN_REACH, 0);
    return flying(cell, stepX, stepY) + beyond * (stepY < 0 ? RISING_COST : stepY === 0 ? CROSSING_COST : 0);
  };
}
