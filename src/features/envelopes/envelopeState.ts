import { envelopeKind } from '../../edit/envelopes/envelopes.ts';
import type { KeyRef } from '../../edit/envelopes/keys.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { resolve, type EnvelopeId, type MemberId } from '../../model/ids.ts';
import { indicesOf } from '../../model/members.ts';
import type { Envelope } from '../../model/records.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { clockStore, clockTimeMs, setClock } from '../../editor/view/clock.ts';
import type { GraphView } from './graphView.ts';

interface EnvelopeState {
  readonly envelopeId: EnvelopeId | null;
  /** Keys of that envelope. They may name some that an undo took away. */
  readonly selection: readonly { readonly keyId: MemberId; readonly channel: number }[];
  readonly hiddenChannels: readonly number[];
  /** Null while the graph fits itself to the envelope. */
  readonly view: GraphView | null;
  readonly scrubbedMs: number | null;
}

export const envelopeStore = perTab<EnvelopeState>(() => ({
  envelopeId: null,
  selection: [],
  hiddenChannels: [],
  view: null,
  scrubbedMs: null,
}));

const CHANNEL_NAMES = {
  position: ['X', 'Y', 'Rotation'],
  colour: ['Red', 'Green', 'Blue', 'Alpha'],
  volume: ['Volume'],
} as const;

/** A key holds four values at most, whatever the envelope claims. */
export function channelNames({ channels }: Envelope): readonly string[] {
  return CHANNEL_NAMES[envelopeKind(channels)].slice(0, Math.max(channels, 1));
}

export function shownChannels(envelope: Envelope): number[] {
  const all = [...channelNames(envelope).keys()];
  const shown = all.filter((channel) => !envelopeStore.getState().hiddenChannels.includes(channel));
  return shown.length > 0 ? shown : all;
}

/** The chosen envelope, or the first while none is chosen. */
export function activeEnvelope(tab: MapTab | null = activeTab()): Envelope | undefined {
  if (!tab) return undefined;
  const { envelopes, header } = tab.map;
  return (
    resolve(envelopes, envelopeStore.getState().envelopeId) ??
    resolve(envelopes, header.envelopeIds[0] ?? null)
  );
}

/** Every command and part of the panel asks, and each answer takes a pass over the keys. */
const lastSelected = new WeakMap<
  Envelope,
  Pick<EnvelopeState, 'selection' | 'hiddenChannels'> & { keys: readonly KeyRef[] }
>();

/** Where the selected keys are in this version of the envelope. */
export function selectedKeys(envelope: Envelope | undefined = activeEnvelope()): readonly KeyRef[] {
  const { envelopeId, selection, hiddenChannels } = envelopeStore.getState();
  if (envelope?.id !== envelopeId || selection.length === 0) return [];
  const last = lastSelected.get(envelope);
  if (last?.selection === selection && last.hiddenChannels === hiddenChannels) return last.keys;
  const channels = shownChannels(envelope);
  const wanted = new Set(selection.map(({ keyId }) => keyId));
  const indices = new Map(
    indicesOf(envelope.points, wanted).map((index) => [envelope.points[index].id, index]),
  );
  const keys = selection.flatMap(({ keyId, channel }) => {
    const index = indices.get(keyId);
    return index !== undefined && channels.includes(channel) ? [{ index, channel }] : [];
  });
  lastSelected.set(envelope, { selection, hiddenChannels, keys });
  return keys;
}

/** The indices count in `envelope`, which for a drag is the envelope as it was at the press. */
export function selectKeys(refs: readonly KeyRef[], envelope: Envelope | undefined = activeEnvelope()): void {
  const selection = refs.flatMap(({ index, channel }) => {
    const keyId = envelope?.points[index]?.id;
    return keyId ? [{ keyId, channel }] : [];
  });
  envelopeStore.setState({ envelopeId: envelope?.id ?? null, selection });
}

export function selectEnvelope(envelopeId: EnvelopeId | null): void {
  envelopeStore.setState({ ...envelopeStore.getInitialState(), envelopeId });
}

export function openEnvelope(envelopeId: EnvelopeId): void {
  selectEnvelope(envelopeId);
  showDrawer('envelopes');
}

/** Hiding the last shown channel shows them all again. */
export function toggleChannel(envelope: Envelope, channel: number): void {
  const shown = shownChannels(envelope);
  const hiddenChannels = [...channelNames(envelope).keys()].filter(
    (one) => shown.includes(one) === (one === channel),
  );
  envelopeStore.setState({ hiddenChannels });
}

export function scrubTo(timeMs: number): void {
  const scrubbedMs = Math.max(Math.round(timeMs), 0);
  envelopeStore.setState({ scrubbedMs });
  setClock({ timeMs: scrubbedMs, playing: false });
}

/** The map's time within the envelope's loop. Put past the end by hand, it stays there to take a new key. */
export function playheadMs({ points }: Envelope): number {
  const timeMs = clockTimeMs();
  if (!clockStore.getState().playing && timeMs === envelopeStore.getState().scrubbedMs) return timeMs;
  const loopMs = points.at(-1)?.timeMs ?? 0;
  return loopMs > 0 ? timeMs % loopMs : 0;
}
