import type { Repeat } from '../../edit/quads/arrange.ts';
import { changeQuads } from '../../edit/quads/quadList.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { withSelectionInStep } from '../../editor/tabs/stepSelections.ts';
import type { LayerId, MemberId } from '../../model/ids.ts';
import { idsAt, indicesOf } from '../../model/members.ts';
import type { Point, Quad, QuadLayer } from '../../model/records.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeLayer } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';

interface QuadState {
  readonly layerId: LayerId | null;
  /** They may name quads that an undo took away. A redo brings those back selected. */
  readonly ids: ReadonlySet<MemberId>;
  /** The `cornerKey` of each selected corner. With none, the panel edits all. */
  readonly corners: ReadonlySet<string>;
  /** The repeat that is being set up for the selected quads. */
  readonly repeat: Repeat | null;
  /** The clicks of an unfinished slice, on the selected quad at rest. */
  readonly slicePoints: readonly Point[];
}

const NOTHING: QuadState = {
  layerId: null,
  ids: new Set(),
  corners: new Set(),
  repeat: null,
  slicePoints: [],
};

export const quadStore = perTab<QuadState>(() => NOTHING);

export function activeQuadLayer(tab: MapTab | null): QuadLayer | undefined {
  const layer = activeLayer(tab);
  return layer?.type === 'quads' ? layer : undefined;
}

export function requireQuadLayer(tab: MapTab = requireTab()): QuadLayer {
  const layer = activeQuadLayer(tab);
  if (!layer) throw new Error('Select a quad layer first.');
  return layer;
}

/** Every frame and every menu asks, and a layer can hold a great many quads. */
const lastFound = new WeakMap<readonly Quad[], { ids: QuadState['ids']; indices: readonly number[] }>();

/** Where the selected quads are in the active layer, ascending. */
export function selectedIndices(tab: MapTab | null): readonly number[] {
  const layer = activeQuadLayer(tab);
  const { layerId, ids } = quadStore.getState();
  if (layer?.id !== layerId) return [];
  let found = lastFound.get(layer.quads);
  if (found?.ids !== ids) lastFound.set(layer.quads, (found = { ids, indices: indicesOf(layer.quads, ids) }));
  return found.indices;
}

export function selectedQuads(tab: MapTab | null): Quad[] {
  const quads = activeQuadLayer(tab)?.quads ?? [];
  return selectedIndices(tab).map((at) => quads[at]);
}

export const hasSelectedQuads = (tab: MapTab | null): boolean => selectedIndices(tab).length > 0;

/** The indices count in `tab`, which for a drag is the tab as it was at the press. */
export function selectQuads(indices: Iterable<number>, tab: MapTab = requireTab()): void {
  const { id, quads } = requireQuadLayer(tab);
  quadStore.setState({ ...NOTHING, layerId: id, ids: idsAt(quads, indices) });
}

/** For an action that edits and then selects other quads. */
export const reselectingQuads = (action: () => void): void =>
  withSelectionInStep(quadStore, ({ layerId, ids, corners }) => ({ layerId, ids, corners }), action);

/** One undo step on the active layer, which then selects the quads that the operation returns. */
export function editAndSelect(
  label: string,
  operation: (edit: Transaction, layerId: LayerId, selected: readonly number[]) => number[],
): void {
  let indices = selectedIndices(requireTab());
  reselectingQuads(() => {
    applyEdit(label, (edit) => void (indices = operation(edit, requireQuadLayer().id, indices)));
    selectQuads(indices);
  });
}

export function changeSelectedQuads(label: string, change: (quad: Quad) => Quad, mergeKey?: string): void {
  const indices = selectedIndices(requireTab());
  applyEdit(label, (edit) => changeQuads(edit, requireQuadLayer().id, indices, change), { mergeKey });
}

/** Returns whether there was an unfinished slice or repeat, or a selection to drop. */
export function quadBackOut(): boolean {
  if (!hasSelectedQuads(activeTab())) return false;
  const { slicePoints, repeat } = quadStore.getState();
  quadStore.setState(slicePoints.length > 0 || repeat ? { slicePoints: [], repeat: null } : NOTHING);
  return true;
}
