import type { QuadBundle } from '../../edit/quads/quadBundle.ts';
import { storable } from '../../edit/quads/quadList.ts';
import type { EnvelopeId } from '../../model/ids.ts';
import type {
  Channels,
  Envelope,
  EnvelopePoint,
  EnvelopeUse,
  Quad,
  QuadCorner,
  Rgba,
  Tangents,
} from '../../model/records.ts';
import { GAME_LIMITS } from '../../model/limits.ts';
import { checkedFields, checkedList, checkedName, int32, unreadable } from './clipboardKind.ts';

export const fixed = (value: unknown): number => (typeof value === 'number' ? storable(value) : unreadable());
const envelopeId = (value: unknown): EnvelopeId =>
  `envelope:${checkedName(value, GAME_LIMITS.assetNameBytes).replace(/^envelope:/, '')}`;

function four<Item>(data: unknown, read: (item: unknown) => Item): readonly [Item, Item, Item, Item] {
  const [a, b, c, d] = checkedList(data);
  return [read(a), read(b), read(c), read(d)];
}

export function colorFrom(data: unknown): Rgba {
  const { r, g, b, a } = checkedFields(data);
  return { r: int32(r), g: int32(g), b: int32(b), a: int32(a) };
}

function corner(data: unknown): QuadCorner {
  const { x, y, u, v, color } = checkedFields(data);
  return {
    x: fixed(x),
    y: fixed(y),
    u: fixed(u),
    v: fixed(v),
    color: colorFrom(color),
  };
}

export function envelopeUse(data: unknown): EnvelopeUse {
  const { envelope, offsetMs } = checkedFields(data);
  return { envelope: typeof envelope === 'string' ? envelopeId(envelope) : null, offsetMs: int32(offsetMs) };
}

function quadFrom(data: unknown): Quad {
  const { corners, pivot, positionEnvelope, colorEnvelope } = checkedFields(data);
  const { x, y } = checkedFields(pivot);
  return {
    corners: four(corners, corner),
    pivot: { x: fixed(x), y: fixed(y) },
    positionEnvelope: envelopeUse(positionEnvelope),
    colorEnvelope: envelopeUse(colorEnvelope),
  };
}

const channelValues = (data: unknown): Channels => four(data, fixed);

function tangentsFrom(data: unknown): Tangents {
  const { inMs, inValue, outMs, outValue } = checkedFields(data);
  return {
    inMs: four(inMs, int32),
    inValue: channelValues(inValue),
    outMs: four(outMs, int32),
    outValue: channelValues(outValue),
  };
}

function pointFrom(data: unknown): EnvelopePoint {
  const { timeMs, curve, values, tangents } = checkedFields(data);
  return {
    timeMs: int32(timeMs),
    curve: int32(curve),
    values: channelValues(values),
    tangents: tangents ? tangentsFrom(tangents) : null,
  };
}

export function envelopeFrom(data: unknown): Envelope {
  const { id, name, channels, synchronized, points } = checkedFields(data);
  return {
    id: envelopeId(id),
    name: checkedName(name, GAME_LIMITS.envelopeNameBytes),
    channels: int32(channels),
    synchronized: synchronized === true,
    points: checkedList(points).map(pointFrom),
  };
}

export function bundleFromData(data: unknown): QuadBundle {
  const { quads, envelopes } = checkedFields(data);
  if (checkedList(quads).length === 0) unreadable();
  return { quads: checkedList(quads).map(quadFrom), envelopes: checkedList(envelopes).map(envelopeFrom) };
}
