import { distance } from '../../model/points.ts';
import { mix, mixPoints, mixRadians } from '../../replay/interpolate.ts';
import { MS_PER_TICK } from '../../replay/world.ts';
import type { PlayedTee, Presence } from './presence.ts';

/** A sender that floods the room gets no more memory than this. */
const MOST_STEPS = 8;
/** How far a tee may be from where its speed would take it. Any further, it was teleported and must not slide. */
const SLACK_WORLD = 160;

interface Step {
  readonly presence: Presence;
  readonly sentMs: number;
  /** When it is shown, on this page's clock. */
  readonly dueMs: number;
}

function teeBetween(from: PlayedTee, to: PlayedTee | undefined, share: number, ticks: number): PlayedTee {
  if (!to) return from;
  const speed = Math.max(...[from, to].map(({ velocity }) => Math.hypot(velocity.x, velocity.y)));
  if (distance(to, from) > speed * ticks + SLACK_WORLD) return from;
  const sinceNewAttack = to.ticksSinceAttack - (1 - share) * ticks;
  return {
    ...from,
    ...mixPoints(from, to, share),
    aimRadians: mixRadians(from.aimRadians, to.aimRadians, share),
    hook: from.hook && to.hook ? mixPoints(from.hook, to.hook, share) : from.hook,
    ticksSinceAttack:
      to.ticksSinceAttack < from.ticksSinceAttack && sinceNewAttack >= 0
        ? sinceNewAttack
        : mix(from.ticksSinceAttack, Math.max(from.ticksSinceAttack, to.ticksSinceAttack), share),
  };
}

function presenceBetween(from: Presence, to: Presence, share: number, spanMs: number): Presence {
  const nextOf = ({ id }: PlayedTee): PlayedTee | undefined => to.tees.find((tee) => tee.id === id);
  return {
    ...from,
    view: from.view &&
      to.view && {
        centerX: mix(from.view.centerX, to.view.centerX, share),
        centerY: mix(from.view.centerY, to.view.centerY, share),
        zoom: mix(from.view.zoom, to.view.zoom, share),
      },
    pointerWorld:
      from.pointerWorld && to.pointerWorld && from.groupId === to.groupId
        ? mixPoints(from.pointerWorld, to.pointerWorld, share)
        : from.pointerWorld,
    tees:
      from.tees === to.tees
        ? from.tees
        : from.tees.map((tee) => teeBetween(tee, nextOf(tee), share, spanMs / MS_PER_TICK)),
  };
}

/** One person's latest steps, shown a little late and at the pace of their sending, so that an uneven line is not seen. */
export class Trail {
  private steps: readonly Step[];

  constructor(presence: Presence, nowMs: number) {
    this.steps = [{ presence, sentMs: 0, dueMs: nowMs }];
  }

  private get last(): Step {
    return this.steps[this.steps.length - 1];
  }

  add(arrived: Presence, sentMs: number, nowMs: number, intervalMs: number): void {
    const { last } = this;
    // Tees that stand still keep their identity, so that the map is not drawn again for a pointer.
    const isStill = JSON.stringify(arrived.tees) === JSON.stringify(last.presence.tees);
    const presence = isStill ? { ...arrived, tees: last.presence.tees } : arrived;
    if (last.dueMs <= nowMs) {
      this.steps = [
        { ...last, dueMs: nowMs + intervalMs },
        { presence, sentMs, dueMs: nowMs + 2 * intervalMs },
      ];
      return;
    }
    const pacedMs = last.dueMs + Math.max(sentMs - last.sentMs, 0);
    const dueMs = Math.max(last.dueMs, Math.min(pacedMs, nowMs + 3 * intervalMs));
    this.steps = [...this.steps.slice(1 - MOST_STEPS), { presence, sentMs, dueMs }];
  }

  isMoving(nowMs: number): boolean {
    return this.last.dueMs > nowMs;
  }

  at(nowMs: number): Presence {
    const next = this.steps.findIndex(({ dueMs }) => dueMs > nowMs);
    if (next <= 0) return (next === 0 ? this.steps[0] : this.last).presence;
    const [from, to] = this.steps.slice(next - 1);
    const spanMs = to.dueMs - from.dueMs;
    return presenceBetween(from.presence, to.presence, (nowMs - from.dueMs) / spanMs, spanMs);
  }
}
