import { envelopeOf } from '../../model/document.ts';
import type { EnvelopeId } from '../../model/ids.ts';
import type { EnvelopePoint, Point } from '../../model/records.ts';
import type { Transaction } from '../transaction.ts';
import { storable } from './quadList.ts';

/** Sets how far one key of a position envelope takes its quads from their pivots. */
export function moveMotionKey(edit: Transaction, id: EnvelopeId, key: number, { x, y }: Point): void {
  const envelope = envelopeOf(edit.map, id);
  const points = envelope.points.map((point, at): EnvelopePoint =>
    at === key ? { ...point, values: [storable(x), storable(y), point.values[2], point.values[3]] } : point,
  );
  edit.put('envelopes', { ...envelope, points });
}
