import fc from 'fast-check';
import { addEnvelope, duplicateEnvelope, updateEnvelope } from '../../edit/envelopes/envelopes.ts';
import {
  addKey,
  deleteKeys,
  projectKeys,
  setHandle,
  setKeyCurve,
  setKeyTime,
  setKeyValues,
  transformKeys,
  type KeyRef,
} from '../../edit/envelopes/keys.ts';
import { moveAsset, removeAsset } from '../../edit/references.ts';
import type { Transaction } from '../../edit/transaction.ts';
import type { EnvelopeId } from '../../model/ids.ts';
import { Curve } from '../../model/records.ts';
import { anyIndex, itemAtIndex, randomEdit, type RandomEdit } from './randomEdit.ts';

const anyNumber = fc.integer({ min: -30_000, max: 30_000 }).map((sevenths) => sevenths / 7);
const anyStretch = fc.record({ scale: fc.constantFrom(1, 0.3, 2.5), shift: anyNumber });
const anyKeys = fc.array(fc.record({ index: fc.nat(2), channel: fc.nat(3) }), { minLength: 1, maxLength: 2 });

/** Many random maps have no envelope, so the edit brings one where it must. */
function envelopeEdit<Args>(
  args: fc.Arbitrary<Args>,
  apply: (edit: Transaction, id: EnvelopeId, refs: KeyRef[], args: Args) => unknown,
): RandomEdit {
  return randomEdit(fc.tuple(anyIndex, anyKeys, args), (edit, [index, refs, values]) => {
    if (edit.map.envelopes.size === 0) addKey(edit, addEnvelope(edit, 'position'), 400);
    apply(edit, itemAtIndex(edit.map.header.envelopeIds, index), refs, values);
  });
}

const nothing = fc.constant(null);

export const envelopeEdits: RandomEdit[] = [
  randomEdit(fc.constantFrom('position', 'colour', 'volume'), addEnvelope),
  envelopeEdit(nothing, (edit, id) => duplicateEnvelope(edit, id)),
  envelopeEdit(nothing, (edit, id) => removeAsset(edit, id)),
  envelopeEdit(fc.constantFrom(-1, 1), (edit, id, _, steps) => {
    moveAsset(edit, duplicateEnvelope(edit, id), steps);
  }),
  envelopeEdit(
    fc.record({ name: fc.constantFrom('', 'Wölkchen'), synchronized: fc.boolean() }),
    (edit, id, _, fields) => updateEnvelope(edit, id, fields),
  ),
  envelopeEdit(anyNumber, (edit, id, _, timeMs) => addKey(edit, id, timeMs)),
  envelopeEdit(nothing, deleteKeys),
  envelopeEdit(fc.nat(5000), setKeyTime),
  envelopeEdit(fc.array(anyNumber, { minLength: 1, maxLength: 4 }), setKeyValues),
  envelopeEdit(fc.constantFrom(...Object.values(Curve)), setKeyCurve),
  envelopeEdit(fc.tuple(anyStretch, anyStretch), (edit, id, refs, [time, value]) =>
    transformKeys(edit, id, refs, time, value),
  ),
  envelopeEdit(fc.record({ ms: anyNumber, value: anyNumber }), (edit, id, [ref], handle) => {
    setKeyCurve(edit, id, [ref], Curve.bezier);
    setHandle(edit, id, ref, 'out', handle);
  }),
  envelopeEdit(anyNumber, (edit, id, refs, value) => {
    setKeyValues(edit, id, refs, { [refs[0].channel]: value });
    projectKeys(edit, id, refs);
  }),
];
