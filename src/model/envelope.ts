import { clamp } from './numbers.ts';
import { Curve, type Channels, type Envelope, type EnvelopePoint } from './records.ts';

export const COLOR_DEFAULTS: Channels = [1, 1, 1, 1];
export const POSITION_DEFAULTS: Channels = [0, 0, 0, 0];

const BISECTION_STEPS = 24;

/** The game's own search, which decides the result when points are out of order. -1 if no segment fits. */
function findSegment(points: readonly EnvelopePoint[], wholeMs: number): number {
  let low = 0;
  let high = points.length - 2;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (wholeMs < points[middle].timeMs) high = middle - 1;
    else if (wholeMs < points[middle + 1].timeMs) return middle;
    else low = middle + 1;
  }
  return -1;
}

function ease(curve: number, share: number): number {
  switch (curve) {
    case Curve.step:
      return 0;
    case Curve.slow:
      return share ** 3;
    case Curve.fast:
      return 1 - (1 - share) ** 3;
    case Curve.smooth:
      return share * share * (3 - 2 * share);
    default:
      return share;
  }
}

function cubic(p0: number, p1: number, p2: number, p3: number, s: number): number {
  const rest = 1 - s;
  return rest * rest * (rest * p0 + 3 * s * p1) + s * s * (3 * rest * p2 + s * p3);
}

function bezierValue(from: EnvelopePoint, to: EnvelopePoint, channel: number, elapsedMs: number): number {
  const lengthMs = to.timeMs - from.timeMs;
  const outMs = clamp(from.tangents?.outMs[channel] ?? 0, 0, lengthMs);
  const inMs = clamp(lengthMs + (to.tangents?.inMs[channel] ?? 0), 0, lengthMs);
  let low = 0;
  let high = 1;
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const middle = (low + high) / 2;
    if (cubic(0, outMs, inMs, lengthMs, middle) < elapsedMs) low = middle;
    else high = middle;
  }
  const [start, end] = [from.values[channel], to.values[channel]];
  const outValue = start + (from.tangents?.outValue[channel] ?? 0);
  const inValue = end + (to.tangents?.inValue[channel] ?? 0);
  return cubic(start, outValue, inValue, end, elapsedMs > 0 ? (low + high) / 2 : 0);
}

/**
 * The envelope's values at a time that already includes the user's offset. The envelope loops.
 * Channels that it lacks keep their defaults.
 */
export function evaluateEnvelope(
  envelope: Envelope | undefined,
  timeMs: number,
  defaults: Channels,
): Channels {
  if (!envelope || envelope.points.length === 0) return defaults;
  const { points } = envelope;
  const last = points[points.length - 1];
  const loopMs = last.timeMs > 0 ? timeMs % last.timeMs : 0;
  const segment = findSegment(points, Math.trunc(loopMs));
  const channelCount = Math.min(envelope.channels, 4);
  const result: [number, number, number, number] = [defaults[0], defaults[1], defaults[2], defaults[3]];
  if (segment < 0) {
    for (let channel = 0; channel < channelCount; channel++) result[channel] = last.values[channel];
    return result;
  }
  const from = points[segment];
  const to = points[segment + 1];
  const elapsedMs = loopMs - from.timeMs;
  const share = ease(from.curve, elapsedMs / (to.timeMs - from.timeMs));
  for (let channel = 0; channel < channelCount; channel++) {
    result[channel] =
      from.curve === Curve.bezier
        ? bezierValue(from, to, channel, elapsedMs)
        : from.values[channel] + (to.values[channel] - from.values[channel]) * share;
  }
  return result;
}

/** Limits that no value of one channel passes. Bezier handles widen them. */
export function envelopeRange(envelope: Envelope, channel: number, fallback: number): [number, number] {
  if (channel >= envelope.channels || envelope.points.length === 0) return [fallback, fallback];
  let [least, most] = [Infinity, -Infinity];
  for (const { values, tangents } of envelope.points) {
    const [inValue, outValue] = [tangents?.inValue[channel] ?? 0, tangents?.outValue[channel] ?? 0];
    least = Math.min(least, values[channel] + Math.min(0, inValue, outValue));
    most = Math.max(most, values[channel] + Math.max(0, inValue, outValue));
  }
  return [least, most];
}

export function isAnimated(envelope: Envelope | undefined): boolean {
  if (!envelope || (envelope.points.at(-1)?.timeMs ?? 0) <= 0) return false;
  return [0, 1, 2, 3].some((channel) => {
    const [least, most] = envelopeRange(envelope, channel, 0);
    return least !== most;
  });
}
