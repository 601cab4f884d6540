import type { MapContent } from './document.ts';
import { COLOR_DEFAULTS, POSITION_DEFAULTS, evaluateEnvelope } from './envelope.ts';
import { resolve } from './ids.ts';
import { clamp } from './numbers.ts';
import type { Point, SoundSource } from './records.ts';
import type { GroupPlacement } from './view.ts';

export interface EarGains {
  readonly left: number;
  readonly right: number;
}

type Envelopes = Pick<MapContent, 'envelopes'>;

/** Where a source is at that time, in its group's world units. */
export function sourcePosition(
  map: Envelopes,
  { position, positionEnvelope }: SoundSource,
  timeMs: number,
): Point {
  const [x, y] = evaluateEnvelope(
    resolve(map.envelopes, positionEnvelope.envelope),
    timeMs + positionEnvelope.offsetMs,
    POSITION_DEFAULTS,
  );
  return { x: position.x + x, y: position.y + y };
}

function ramp(distance: number, reach: number, fullShare: number): number {
  if (distance >= reach) return 0;
  return distance <= reach * fullShare ? 1 : (reach - distance) / (reach - reach * fullShare);
}

/** How loud a source is for a listener at the camera's centre, before the map volume. */
export function sourceGains(
  map: Envelopes,
  source: SoundSource,
  { offset, parallax }: GroupPlacement,
  listener: Point,
  timeMs: number,
): EarGains {
  const { shape, falloff, pan, volumeEnvelope } = source;
  const position = sourcePosition(map, source, timeMs);
  const x = position.x - (listener.x * parallax.x) / 100 - offset.x;
  const y = position.y - (listener.y * parallax.y) / 100 - offset.y;
  const fullShare = falloff / 255;
  const reachX = shape.type === 'circle' ? shape.radius : shape.width / 2;
  const nearness =
    shape.type === 'circle'
      ? ramp(Math.hypot(x, y), reachX, fullShare) ** 2
      : ramp(Math.abs(x), reachX, fullShare) * ramp(Math.abs(y), shape.height / 2, fullShare);
  if (nearness === 0) return { left: 0, right: 0 };
  const [volume] = evaluateEnvelope(
    resolve(map.envelopes, volumeEnvelope.envelope),
    timeMs + volumeEnvelope.offsetMs,
    COLOR_DEFAULTS,
  );
  const gain = nearness * clamp(volume, 0, 1);
  const farGain = pan ? gain * (1 - Math.abs(x) / reachX) : gain;
  return x > 0 ? { left: farGain, right: gain } : { left: gain, right: farGain };
}

export interface Clip {
  readonly durationSeconds: number;
  readonly loopStartSeconds: number;
}

/** The place in the clip after playing for so long, or null before its start and past its end. */
export function clipSeconds(
  playedSeconds: number,
  loop: boolean,
  { durationSeconds, loopStartSeconds }: Clip,
): number | null {
  if (playedSeconds < 0) return null;
  if (playedSeconds < durationSeconds) return playedSeconds;
  return loop
    ? loopStartSeconds + ((playedSeconds - durationSeconds) % (durationSeconds - loopStartSeconds))
    : null;
}
