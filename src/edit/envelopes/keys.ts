import { envelopeOf } from '../../model/document.ts';
import { evaluateEnvelope } from '../../model/envelope.ts';
import type { EnvelopeId } from '../../model/ids.ts';
import { clamp } from '../../model/numbers.ts';
import { Curve, type Channels, type Envelope, type EnvelopePoint } from '../../model/records.ts';
import type { Transaction } from '../transaction.ts';
import { envelopeKind, neutralValues } from './envelopes.ts';
import { NO_HANDLE, handleOf, splitBezier, withHandles, type Handle, type HandleSide } from './handles.ts';
import { mapChannels, storableKey } from './storable.ts';

/** One channel of one key. Time and curve belong to the whole key. */
export interface KeyRef {
  readonly index: number;
  readonly channel: number;
}

/** Takes a number to `number * scale + shift`. */
export interface Stretch {
  readonly scale: number;
  readonly shift: number;
}

export const shiftBy = (shift: number): Stretch => ({ scale: 1, shift });

/** The curve within its first loop. Past the last key it holds still. */
export function valuesAt(envelope: Envelope, timeMs: number): Channels {
  const last = envelope.points.at(-1);
  if (last && timeMs >= last.timeMs) return last.values;
  return evaluateEnvelope(envelope, timeMs, neutralValues(envelopeKind(envelope.channels)));
}

function putKeys(transaction: Transaction, envelope: Envelope, keys: readonly EnvelopePoint[]): void {
  // A key that is left alone keeps its identity, so that nothing has to compare it.
  const points = keys.map((key, index) => (key === envelope.points[index] ? key : storableKey(key)));
  transaction.put('envelopes', { ...envelope, points });
}

/**
 * Changes each key that `refs` name, and says where they are afterwards. Keys are sorted only when a time
 * changes, since sorting alters how the game plays an envelope that came out of order.
 */
function changeKeys(
  transaction: Transaction,
  id: EnvelopeId,
  refs: readonly KeyRef[],
  change: (key: EnvelopePoint, channels: ReadonlySet<number>) => EnvelopePoint,
): KeyRef[] {
  const envelope = envelopeOf(transaction.map, id);
  const chosen = new Map<number, Set<number>>();
  for (const { index, channel } of refs)
    chosen.set(index, (chosen.get(index) ?? new Set<number>()).add(channel));
  const rows = envelope.points.map((key, index) => {
    const channels = chosen.get(index);
    return { index, key: channels ? storableKey(change(key, channels)) : key };
  });
  if (rows.some(({ key, index }) => key.timeMs !== envelope.points[index].timeMs))
    rows.sort((a, b) => a.key.timeMs - b.key.timeMs);
  putKeys(
    transaction,
    envelope,
    rows.map(({ key }) => key),
  );
  return rows.flatMap((row, index) =>
    [...(chosen.get(row.index) ?? [])].map((channel) => ({ index, channel })),
  );
}

/** Adds a key on the curve, and gives its index. */
export function addKey(transaction: Transaction, id: EnvelopeId, atMs: number): number {
  const envelope = envelopeOf(transaction.map, id);
  const { points } = envelope;
  const timeMs = Math.max(Math.round(atMs), 0);
  const index = points.findLastIndex((key) => key.timeMs <= timeMs) + 1;
  const [from, to]: (EnvelopePoint | undefined)[] = [points[index - 1], points[index]];
  const key = {
    timeMs,
    curve: from?.curve ?? Curve.linear,
    values: valuesAt(envelope, timeMs),
    tangents: null,
  };
  const keys = points.toSpliced(index, 0, key);
  if (from?.curve === Curve.bezier) {
    const split = to ? splitBezier(from, key, to) : withFlatHandles(from, key);
    keys.splice(index - 1, split.length, ...split);
  }
  putKeys(transaction, envelope, keys);
  return index;
}

export function deleteKeys(transaction: Transaction, id: EnvelopeId, refs: readonly KeyRef[]): void {
  const envelope = envelopeOf(transaction.map, id);
  const doomed = new Set(refs.map(({ index }) => index));
  const keys = envelope.points.filter((_, index) => !doomed.has(index));
  // Teeworlds plays an envelope without keys as zero, which hides whatever it colours.
  if (keys.length === 0 && envelope.points.length > 0)
    throw new Error('An envelope needs at least one key. To be rid of them all, delete the envelope.');
  putKeys(transaction, envelope, keys);
}

/** Moves and scales keys with their handles. A key may pass its neighbours, but not the start. */
export function transformKeys(
  transaction: Transaction,
  id: EnvelopeId,
  refs: readonly KeyRef[],
  time: Stretch,
  value: Stretch,
): KeyRef[] {
  return changeKeys(transaction, id, refs, (key, channels) => {
    const scaleHandles = (of: EnvelopePoint, side: HandleSide): EnvelopePoint =>
      withHandles(of, side, (channel) => {
        const handle = handleOf(of, side, channel);
        return {
          ms: handle.ms * time.scale,
          value: handle.value * (channels.has(channel) ? value.scale : 1),
        };
      });
    return {
      ...scaleHandles(scaleHandles(key, 'in'), 'out'),
      timeMs: Math.max(key.timeMs * time.scale + time.shift, Math.min(key.timeMs, 0)),
      values: mapChannels(key.values, (old, channel) =>
        channels.has(channel) ? old * value.scale + value.shift : old,
      ),
    };
  });
}

export function setKeyTime(
  transaction: Transaction,
  id: EnvelopeId,
  refs: readonly KeyRef[],
  timeMs: number,
): KeyRef[] {
  return changeKeys(transaction, id, refs, (key) => ({ ...key, timeMs }));
}

/** Sets channels of whole keys. A channel without a value stays. */
export function setKeyValues(
  transaction: Transaction,
  id: EnvelopeId,
  refs: readonly KeyRef[],
  values: Readonly<Partial<Record<number, number>>>,
): void {
  changeKeys(transaction, id, refs, (key) => ({
    ...key,
    values: mapChannels(key.values, (old, channel) => values[channel] ?? old),
  }));
}

function withFlatHandles(from: EnvelopePoint, to: EnvelopePoint): EnvelopePoint[] {
  const ms = Math.max(to.timeMs - from.timeMs, 0) / 3;
  return [
    withHandles(from, 'out', () => ({ ms, value: 0 })),
    withHandles(to, 'in', () => ({ ms: -ms, value: 0 })),
  ];
}

/** Sets the curve that leaves each key. A new bezier starts as the smooth curve, with handles to take hold of. */
export function setKeyCurve(
  transaction: Transaction,
  id: EnvelopeId,
  refs: readonly KeyRef[],
  curve: number,
): void {
  const envelope = envelopeOf(transaction.map, id);
  const keys = [...envelope.points];
  for (const { index } of refs) {
    if (index >= keys.length || keys[index].curve === curve) continue;
    const from = (keys[index] = withHandles({ ...keys[index], curve }, 'out', () => NO_HANDLE));
    if (index === keys.length - 1) continue;
    const to = (keys[index + 1] = withHandles(keys[index + 1], 'in', () => NO_HANDLE));
    if (curve === Curve.bezier) keys.splice(index, 2, ...withFlatHandles(from, to));
  }
  putKeys(transaction, envelope, keys);
}

/** The handle is kept within its segment, as the game keeps it. */
export function setHandle(
  transaction: Transaction,
  id: EnvelopeId,
  ref: KeyRef,
  side: HandleSide,
  { ms, value }: Handle,
): void {
  const neighbour = envelopeOf(transaction.map, id).points[ref.index + (side === 'in' ? -1 : 1)];
  if (!neighbour) return;
  changeKeys(transaction, id, [ref], (key) => {
    const reachMs = neighbour.timeMs - key.timeMs;
    const handle = { ms: clamp(ms, Math.min(reachMs, 0), Math.max(reachMs, 0)), value };
    return withHandles(key, side, (channel) =>
      channel === ref.channel ? handle : handleOf(key, side, channel),
    );
  });
}

/** Puts keys on the curve that would run there without them. The first and last key stay. */
export function projectKeys(transaction: Transaction, id: EnvelopeId, refs: readonly KeyRef[]): void {
  const envelope = envelopeOf(transaction.map, id);
  const inner = refs.filter(({ index }) => index > 0 && index < envelope.points.length - 1);
  const without = (channel: number): Envelope => {
    const lifted = new Set(inner.filter((ref) => ref.channel === channel).map(({ index }) => index));
    return { ...envelope, points: envelope.points.filter((_, index) => !lifted.has(index)) };
  };
  const curves = [0, 1, 2, 3].map(without);
  changeKeys(transaction, id, inner, (key, channels) => ({
    ...key,
    values: mapChannels(key.values, (old, channel) =>
      channels.has(channel) ? valuesAt(curves[channel], key.timeMs)[channel] : old,
    ),
  }));
}
