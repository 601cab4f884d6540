import { clamp } from '../../model/numbers.ts';
import { Curve, type EnvelopePoint, type Tangents } from '../../model/records.ts';
import { mapChannels } from './storable.ts';

export type HandleSide = 'in' | 'out';

/** A bezier handle, relative to its key. */
export interface Handle {
  readonly ms: number;
  readonly value: number;
}

export const NO_HANDLE: Handle = { ms: 0, value: 0 };
const ZEROS = [0, 0, 0, 0] as const;
const NO_TANGENTS: Tangents = { inMs: ZEROS, inValue: ZEROS, outMs: ZEROS, outValue: ZEROS };
const BISECTION_STEPS = 32;

export function handleOf({ tangents }: EnvelopePoint, side: HandleSide, channel: number): Handle {
  return tangents
    ? { ms: tangents[`${side}Ms`][channel], value: tangents[`${side}Value`][channel] }
    : NO_HANDLE;
}

export function withHandles(
  key: EnvelopePoint,
  side: HandleSide,
  handleFor: (channel: number) => Handle,
): EnvelopePoint {
  const tangents = {
    ...(key.tangents ?? NO_TANGENTS),
    [`${side}Ms`]: mapChannels(ZEROS, (_, channel) => handleFor(channel).ms),
    [`${side}Value`]: mapChannels(ZEROS, (_, channel) => handleFor(channel).value),
  };
  return { ...key, tangents };
}

/** The sides of a key that border a bezier segment. */
export function bezierSides(keys: readonly EnvelopePoint[], index: number): HandleSide[] {
  const sides: HandleSide[] = [];
  if (keys[index - 1]?.curve === Curve.bezier) sides.push('in');
  if (keys[index]?.curve === Curve.bezier && index < keys.length - 1) sides.push('out');
  return sides;
}

const between = (a: Handle, b: Handle, share: number): Handle => ({
  ms: a.ms + (b.ms - a.ms) * share,
  value: a.value + (b.value - a.value) * share,
});
const relative = (a: Handle, origin: Handle): Handle => ({
  ms: a.ms - origin.ms,
  value: a.value - origin.value,
});

/** De Casteljau's construction. Gives the four handles of the two halves, in time order. */
function splitChannel(from: EnvelopePoint, to: EnvelopePoint, channel: number, timeMs: number): Handle[] {
  const end = (key: EnvelopePoint, { ms, value }: Handle): Handle => ({
    ms: clamp(key.timeMs + ms, from.timeMs, to.timeMs),
    value: key.values[channel] + value,
  });
  const [start, finish] = [end(from, NO_HANDLE), end(to, NO_HANDLE)];
  const [leaving, arriving] = [
    end(from, handleOf(from, 'out', channel)),
    end(to, handleOf(to, 'in', channel)),
  ];
  let [low, high] = [0, 1];
  for (let step = 0; ; step++) {
    const share = (low + high) / 2;
    const [first, middle, last] = [
      between(start, leaving, share),
      between(leaving, arriving, share),
      between(arriving, finish, share),
    ];
    const [left, right] = [between(first, middle, share), between(middle, last, share)];
    const cut = between(left, right, share);
    if (step === BISECTION_STEPS)
      return [relative(first, start), relative(left, cut), relative(right, cut), relative(last, finish)];
    if (cut.ms < timeMs) low = share;
    else high = share;
  }
}

/** Sets the handles around a key that lies on a bezier segment, so that the curve keeps its shape. */
export function splitBezier(from: EnvelopePoint, key: EnvelopePoint, to: EnvelopePoint): EnvelopePoint[] {
  const parts = ZEROS.map((_, channel) => splitChannel(from, to, channel, key.timeMs));
  const part =
    (position: number) =>
    (channel: number): Handle =>
      parts[channel][position];
  return [
    withHandles(from, 'out', part(0)),
    withHandles(withHandles(key, 'in', part(1)), 'out', part(2)),
    withHandles(to, 'in', part(3)),
  ];
}
