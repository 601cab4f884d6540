import { distance } from '../model/points.ts';
import { heatKey, type Heat, type HeatKind, type Trail } from './demoSummary.ts';
import { TICKS_PER_SECOND, type Character, type GameEvent, type World } from './world.ts';

export const MAX_TRAIL_POINTS = 8192;
/** Only made-up positions come near it. */
const MAX_HEAT_TILES = 2 ** 20;
const TILE_UNITS = 32;
const LAST_TILE = 100_000;
/** How much further than its speed explains a tee must move for that to be a teleport. */
const TELEPORT_UNITS = 96;
/** A longer gap between snapshots is a pause in the recording. */
const LONGEST_STEP_TICKS = TICKS_PER_SECOND;
/** The "weapon" of leaving the game or changing team. */
const LEFT_GAME = -3;

interface TrailPoint {
  readonly x: number;
  readonly y: number;
  readonly tick: number;
  /** Points of one unbroken stretch share it. */
  readonly stretch: number;
}

/** A path of bounded size: when it is full, it drops every second point and takes them half as often. */
class TrailBuilder {
  private points: TrailPoint[] = [];
  private stepTicks = 1;
  private stretch = 0;

  interrupt(): void {
    this.stretch++;
  }

  add({ x, y }: Character, tick: number): void {
    const last = this.points.at(-1);
    const isNeedless =
      last?.stretch === this.stretch && (tick - last.tick < this.stepTicks || (last.x === x && last.y === y));
    if (isNeedless) return;
    this.points.push({ x, y, tick, stretch: this.stretch });
    if (this.points.length < MAX_TRAIL_POINTS) return;
    this.points = this.points.filter((_, index) => index % 2 === 0);
    const gaps = this.points.slice(1).map((point, index) => point.tick - this.points[index].tick);
    this.stepTicks = gaps.sort((a, b) => a - b)[gaps.length >> 1];
  }

  finish(): Float32Array {
    return Float32Array.from(
      this.points.flatMap(({ x, y, tick, stretch }, index) =>
        index > 0 && this.points[index - 1].stretch !== stretch ? [NaN, NaN, tick, x, y, tick] : [x, y, tick],
      ),
    );
  }
}

function hasTeleported(before: Character, now: Character, ticks: number): boolean {
  const speed = Math.max(
    Math.hypot(before.velocity.x, before.velocity.y),
    Math.hypot(now.velocity.x, now.velocity.y),
  );
  return distance(now, before) > speed * ticks + TELEPORT_UNITS;
}

/** Gathers trails and heat from a game's worlds, in order. */
export class Activity {
  private readonly tiles = {
    deaths: new Map<number, number>(),
    freezes: new Map<number, number>(),
    lingering: new Map<number, number>(),
  };
  private readonly builders = new Map<number, TrailBuilder>();
  private previous = new Map<number, Character>();
  private previousTick = 0;

  get heat(): Heat {
    return this.tiles;
  }

  trails(): Trail[] {
    return Array.from(this.builders, ([playerId, builder]) => ({ playerId, points: builder.finish() }));
  }

  take({ tick, characters }: World, events: readonly GameEvent[]): void {
    const ticks = Math.min(LONGEST_STEP_TICKS, tick - this.previousTick);
    const current = new Map(characters.map((character) => [character.id, character]));
    for (const character of characters) {
      const before = this.previous.get(character.id);
      const trail = this.builders.get(character.id) ?? new TrailBuilder();
      this.builders.set(character.id, trail);
      if (!before || hasTeleported(before, character, ticks)) trail.interrupt();
      trail.add(character, tick);
      if (before) this.warm('lingering', before, ticks / TICKS_PER_SECOND);
      if (before && !before.frozen && character.frozen) this.warm('freezes', character, 1);
    }
    for (const event of events) {
      if (event.type !== 'kill') continue;
      this.builders.get(event.victimId)?.interrupt();
      // By this tick's snapshot the victim may be gone, or back at a spawn.
      const [before, now] = [this.previous.get(event.victimId), current.get(event.victimId)];
      const victim = now && !(before && hasTeleported(before, now, ticks)) ? now : before;
      if (victim && event.weapon !== LEFT_GAME) this.warm('deaths', victim, 1);
    }
    [this.previous, this.previousTick] = [current, tick];
  }

  /** What happens past the top or left edge counts for the edge. */
  private warm(kind: HeatKind, { x, y }: Character, amount: number): void {
    const tileOf = (world: number): number =>
      Math.max(0, Math.min(LAST_TILE, Math.floor(world / TILE_UNITS)));
    const [tiles, key] = [this.tiles[kind], heatKey(tileOf(x), tileOf(y))];
    if (tiles.size < MAX_HEAT_TILES || tiles.has(key)) tiles.set(key, (tiles.get(key) ?? 0) + amount);
  }
}
