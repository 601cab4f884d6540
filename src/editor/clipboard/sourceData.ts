import type { CopiedSources } from '../../edit/parts/regionSources.ts';
import type { MapSound, SoundShape, SoundSource } from '../../model/records.ts';
import { checkedFields, checkedList, int32, unreadable } from './clipboardKind.ts';
import { originFromData } from './originData.ts';
import { envelopeFrom, envelopeUse, fixed } from './quadData.ts';

function shapeFrom(data: unknown): SoundShape {
  const { type, radius, width, height } = checkedFields(data);
  if (type === 'circle') return { type, radius: int32(radius) };
  return type === 'rectangle' ? { type, width: fixed(width), height: fixed(height) } : unreadable();
}

function sourceFrom(data: unknown): SoundSource {
  const fields = checkedFields(data);
  const { x, y } = checkedFields(fields.position);
  return {
    position: { x: fixed(x), y: fixed(y) },
    shape: shapeFrom(fields.shape),
    loop: fields.loop === true,
    pan: fields.pan === true,
    delaySeconds: int32(fields.delaySeconds),
    falloff: int32(fields.falloff),
    positionEnvelope: envelopeUse(fields.positionEnvelope),
    volumeEnvelope: envelopeUse(fields.volumeEnvelope),
  };
}

export function sourcesFromData(data: unknown, sounds: readonly MapSound[]): CopiedSources {
  const { origin, sources, envelopes } = checkedFields(data);
  if (checkedList(sources).length === 0) unreadable();
  return {
    origin: originFromData(origin, [], sounds),
    sources: checkedList(sources).map(sourceFrom),
    envelopes: checkedList(envelopes).map(envelopeFrom),
  };
}
