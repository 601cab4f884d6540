import { envelopeKind } from '../../edit/envelopes/envelopes.ts';
import { shiftBy, transformKeys } from '../../edit/envelopes/keys.ts';
import { clamp } from '../../model/numbers.ts';
import type { Envelope } from '../../model/records.ts';
import { addKeyAtPlayhead, deleteSelectedKeys, editKeys, selectAndReveal } from './envelopeActions.ts';
import { envelopeStore, selectKeys, selectedKeys, shownChannels } from './envelopeState.ts';
import type { GraphScale } from './graphView.ts';

const NUDGE_MS = 10;
const ZOOM_STEP = 1.5;

/** What each key does while the graph has the focus, by `KeyboardEvent.key`. */
export function graphKeyActions(
  envelope: Envelope,
  scale: GraphScale,
): Readonly<Record<string, (shift: boolean) => void>> {
  const channels = shownChannels(envelope);
  const selection = selectedKeys(envelope);
  const current = selection.at(0);
  const valueStep = envelopeKind(envelope.channels) === 'position' ? 1 : 1 / 64;
  const nudge = (ms: number, value: number): void =>
    editKeys('Move keys', (transaction, id, refs) =>
      transformKeys(transaction, id, refs, shiftBy(ms), shiftBy(value)),
    );
  const sideways = (direction: number, shift: boolean): void => {
    if (shift) return nudge(direction * NUDGE_MS, 0);
    const index = clamp(current ? current.index + direction : 0, 0, envelope.points.length - 1);
    if (index >= 0) selectAndReveal([{ index, channel: current?.channel ?? channels[0] }]);
  };
  const zoom = (factor: number): void =>
    envelopeStore.setState({ view: scale.zoomed({ x: scale.size.width / 2, y: 0 }, factor, 1) });
  return {
    ArrowLeft: (shift) => sideways(-1, shift),
    ArrowRight: (shift) => sideways(1, shift),
    ArrowUp: (shift) => nudge(0, valueStep * (shift ? 10 : 1)),
    ArrowDown: (shift) => nudge(0, -valueStep * (shift ? 10 : 1)),
    c() {
      const channel = channels[(channels.indexOf(current?.channel ?? -1) + 1) % channels.length];
      selectAndReveal([...new Set(selection.map(({ index }) => index))].map((index) => ({ index, channel })));
    },
    a: () =>
      selectKeys(envelope.points.flatMap((_, index) => channels.map((channel) => ({ index, channel })))),
    Enter: addKeyAtPlayhead,
    Delete: deleteSelectedKeys,
    Backspace: deleteSelectedKeys,
    Escape: () => selectKeys([]),
    Home: () => envelopeStore.setState({ view: null }),
    '+': () => zoom(1 / ZOOM_STEP),
    '=': () => zoom(1 / ZOOM_STEP),
    '-': () => zoom(ZOOM_STEP),
  };
}
