import { addEnvelope, duplicateEnvelope, type EnvelopeKind } from '../../edit/envelopes/envelopes.ts';
import {
  addKey,
  deleteKeys,
  setKeyValues,
  shiftBy,
  transformKeys,
  type KeyRef,
} from '../../edit/envelopes/keys.ts';
import { addPresetEnvelope, type PresetId } from '../../edit/envelopes/presets.ts';
import { recordStep } from '../../edit/history.ts';
import { removeAsset } from '../../edit/references.ts';
import type { Transaction } from '../../edit/transaction.ts';
import type { EnvelopeId } from '../../model/ids.ts';
import { clamp } from '../../model/numbers.ts';
import type { Channels, Envelope, Rgba } from '../../model/records.ts';
import { usersOf } from '../../model/references.ts';
import { applyEdit, finishGesture } from '../../editor/tabs/editing.ts';
import { notify } from '../../editor/shell/notices.ts';
import { withSelectionInStep } from '../../editor/tabs/stepSelections.ts';
import { requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import {
  activeEnvelope,
  envelopeStore,
  openEnvelope,
  playheadMs,
  selectEnvelope,
  selectKeys,
  selectedKeys,
  shownChannels,
} from './envelopeState.ts';

const NEXT_KEY_MS = 1000;

export function requireEnvelope(): Envelope {
  const envelope = activeEnvelope();
  if (!envelope) throw new Error('The map has no envelope.');
  return envelope;
}

const reselecting = (action: () => void): void =>
  withSelectionInStep(envelopeStore, ({ envelopeId, selection }) => ({ envelopeId, selection }), action);

function addAndOpen(label: string, add: (transaction: Transaction) => EnvelopeId): EnvelopeId {
  const made: EnvelopeId[] = [];
  reselecting(() => {
    applyEdit(label, (transaction) => void made.push(add(transaction)));
    openEnvelope(made[0]);
  });
  return made[0];
}

/** What `assign` does with the new envelope joins the same undo step. */
export function newEnvelope(kind: EnvelopeKind, assign?: (id: EnvelopeId) => void): void {
  finishGesture();
  const before = requireTab();
  const label = `Add ${kind} envelope`;
  const id = addAndOpen(label, (transaction) => addEnvelope(transaction, kind));
  selectKeys([{ index: 1, channel: 0 }]);
  if (!assign) return;
  assign(id);
  const { map, history } = recordStep(before, label, requireTab().map);
  updateTab({ map, history });
}

export function newPresetEnvelope(presetId: PresetId): void {
  addAndOpen(`Add ${presetId} envelope`, (transaction) => addPresetEnvelope(transaction, presetId));
}

export function duplicateActiveEnvelope(): void {
  addAndOpen('Duplicate envelope', (transaction) => duplicateEnvelope(transaction, requireEnvelope().id));
}

export function deleteActiveEnvelope(): void {
  const { id, name } = requireEnvelope();
  const { map } = requireTab();
  const ids = map.header.envelopeIds;
  const users = usersOf(map, id).length;
  reselecting(() => {
    applyEdit('Delete envelope', (transaction) => removeAsset(transaction, id));
    selectEnvelope(ids[ids.indexOf(id) + 1] ?? ids[ids.indexOf(id) - 1] ?? null);
  });
  if (users > 0)
    notify(
      'info',
      `Deleted "${name || 'Unnamed'}", which ${users === 1 ? '1 layer' : `${users} layers`} used. Undo brings it back.`,
    );
}

function revealSelection(): void {
  const { view } = envelopeStore.getState();
  const { points } = requireEnvelope();
  const isWithin = (offset: number, span: number): boolean => offset >= 0 && offset <= span;
  const isShown = ({ index, channel }: KeyRef): boolean =>
    !view ||
    (isWithin(points[index].timeMs - view.startMs, view.spanMs) &&
      isWithin(view.top - points[index].values[channel], view.spanValue));
  if (!selectedKeys().every(isShown)) envelopeStore.setState({ view: null });
}

export function selectAndReveal(selection: readonly KeyRef[]): void {
  selectKeys(selection);
  revealSelection();
}

/** Edits the selected keys as one step. An edit that gives keys back selects them. */
export function editKeys(
  label: string,
  edit: (transaction: Transaction, id: EnvelopeId, refs: readonly KeyRef[]) => readonly KeyRef[] | void,
  mergeKey?: string,
): void {
  const { id } = requireEnvelope();
  let refs: readonly KeyRef[] = selectedKeys();
  reselecting(() => {
    applyEdit(label, (transaction) => void (refs = edit(transaction, id, refs) ?? refs), { mergeKey });
    selectAndReveal(refs);
  });
}

export function addKeyAt(timeMs: number, channel: number, value?: number): void {
  editKeys('Add key', (transaction, id) => {
    const refs = [{ index: addKey(transaction, id, timeMs), channel }];
    setKeyValues(transaction, id, refs, { [channel]: value });
    return refs;
  });
}

/** Where the playhead already has a key, the new one goes after the last. */
export function addKeyAtPlayhead(): void {
  const envelope = requireEnvelope();
  const atMs = Math.round(playheadMs(envelope));
  const isTaken = envelope.points.some(({ timeMs }) => timeMs === atMs);
  const endMs = envelope.points.reduce((latest, { timeMs }) => Math.max(latest, timeMs), 0);
  addKeyAt(isTaken ? endMs + NEXT_KEY_MS : atMs, selectedKeys()[0]?.channel ?? shownChannels(envelope)[0]);
}

/** The game loops at the last key. */
export const loopMsOf = ({ points }: Envelope): number => points.at(-1)?.timeMs ?? 0;

/** Makes the whole envelope slower or faster. */
export function setLoopMs(loopMs: number): void {
  const envelope = requireEnvelope();
  const refs = envelope.points.map((_, index) => ({ index, channel: 0 }));
  const time = { scale: loopMs / loopMsOf(envelope), shift: 0 };
  applyEdit('Set loop length', (edit) => void transformKeys(edit, envelope.id, refs, time, shiftBy(0)));
  envelopeStore.setState({ view: null });
}

export function deleteSelectedKeys(): void {
  editKeys('Delete keys', (transaction, id, refs) => {
    deleteKeys(transaction, id, refs);
    return [];
  });
}

export function colorOfValues(values: Channels): Rgba {
  const [r, g, b, a] = values.map((value) => Math.round(clamp(value, 0, 1) * 255));
  return { r, g, b, a };
}

/** Writes only the channels that the picker changed, so that values beyond its range survive. */
export function setSelectedColor(channels: Partial<Rgba>, mergeKey?: string): void {
  const { points } = requireEnvelope();
  editKeys(
    'Set key colour',
    (transaction, id, refs) => {
      for (const ref of refs) {
        const shown = colorOfValues(points[ref.index].values);
        const color = { ...shown, ...channels };
        const values = (['r', 'g', 'b', 'a'] as const).map((name) =>
          color[name] === shown[name] ? undefined : color[name] / 255,
        );
        setKeyValues(transaction, id, [ref], values);
      }
    },
    mergeKey,
  );
}
