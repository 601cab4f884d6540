import { createStore } from 'zustand/vanilla';
import { recordStep, travelTo, type Step, type StepOptions, type Timeline } from '../../edit/history.ts';
import { Transaction, transact, type Operation } from '../../edit/transaction.ts';
import type { MapDocument } from '../../model/document.ts';
import { clamp } from '../../model/numbers.ts';
import { dismissNoticesWhere, messageOf, notify, reportError } from '../shell/notices.ts';
import {
  activeTab,
  findTab,
  hasTreeId,
  onActiveTabSwitch,
  requireTab,
  restingMap,
  updateTab,
  type MapTab,
  type OpenGesture,
  type OwnEdit,
  type TreeId,
} from './tabs.ts';
import { isEmbedded } from '../shell/viewerMode.ts';
import { noteCarried, selectionAfter, selectionAtStep } from './carriedSelection.ts';
import { followUps } from './followUps.ts';
import { announceEditMoves, announceTravelMoves } from './gameMoves.ts';
import { reselectAtStep } from './stepSelections.ts';
import { stillOpen, stopLatestComingEdit, stopUndoneComingEdits } from './comingEdits.ts';

/** What the map would be after the next click. It is drawn in place of the map while `base` is current. */
export const previewStore = createStore<{ base: MapDocument | null; map: MapDocument | null }>(() => ({
  base: null,
  map: null,
}));

export function shownMap(): MapDocument | null {
  const map = activeTab()?.map ?? null;
  const preview = previewStore.getState();
  return map && preview.base === map ? preview.map : map;
}

function run(map: MapDocument, operation: Operation, isPreview = false): Transaction {
  if (isEmbedded()) throw new Error('This page shows the map read-only.');
  const transaction = new Transaction(map);
  operation(transaction);
  for (const followUp of followUps.all())
    if (transaction.settle() !== map) followUp(transaction, map, isPreview);
  transaction.commit();
  return transaction;
}

export function editable(tab: MapTab): MapTab {
  if (tab.shared?.refusal) throw new Error(tab.shared.refusal);
  return tab;
}

/** The layers and groups that were selected when each step was made. */
const selectedBefore = new WeakMap<Step, readonly TreeId[]>();

/** Every finished edit comes through here, so that a shared map's other people get it. */
function recorded(
  tab: MapTab,
  { label, map, moves }: Pick<OwnEdit, 'label' | 'moves'> & { map: MapDocument },
  options?: StepOptions,
): Timeline {
  const before = { map: restingMap(tab), history: tab.history };
  const after = recordStep(before, label, map, options);
  const step = after.history.steps.at(-1);
  if (step && !tab.history.steps.includes(step)) selectedBefore.set(step, tab.selectedIds);
  const publish = after !== before && tab.shared?.publish;
  return publish ? { ...after, map: publish({ label, before, after, moves }) } : after;
}

function runAloud(map: MapDocument, operation: Operation): Transaction {
  const transaction = run(map, operation);
  for (const note of transaction.notes) notify('warning', note, { isAboutEdit: true });
  return transaction;
}

/** What the operation and its follow-ups would make of the map. */
export function previewOf(map: MapDocument, operation: Operation): MapDocument {
  return run(map, operation, true).map;
}

export interface PreviewOptions {
  /** It holds only what is in view, and so is made again when the view changes. */
  readonly isPartial?: boolean;
  readonly skipsFollowUps?: boolean;
}

let isPreviewPartial = false;

export const showsPartialPreview = (): boolean => isPreviewPartial;

export function showPreview(operation: Operation, { isPartial, skipsFollowUps }: PreviewOptions = {}): void {
  const tab = activeTab();
  if (!tab || tab.shared?.refusal) return;
  const map = skipsFollowUps ? transact(tab.map, operation) : previewOf(tab.map, operation);
  isPreviewPartial = isPartial ?? false;
  previewStore.setState({ base: tab.map, map });
}

let pinned: Operation | null = null;

/** Shows an operation whenever no tool shows a preview of its own, until it is unpinned with null. */
export function pinPreview(operation: Operation | null): void {
  pinned = operation;
  pinnedResult = null;
  clearPreview();
}

let pinnedResult: { base: MapDocument; map: MapDocument } | null = null;

export function clearPreview(): void {
  isPreviewPartial = false;
  const base = activeTab()?.map;
  if (pinned && base && !activeTab()?.gesture) {
    if (pinnedResult?.base !== base) pinnedResult = { base, map: transact(base, pinned) };
    previewStore.setState(pinnedResult);
  } else if (previewStore.getState().base) previewStore.setState({ base: null, map: null });
}

/** Edits that show at once but become one undo step, such as a stroke or a drag. */
export interface Gesture {
  /** Applies an operation on top of what the gesture has done so far. */
  add(operation: Operation): void;
  /** Applies an operation in place of what the gesture has done so far. */
  replace(operation: Operation): void;
  commit(): void;
  cancel(): void;
}

/** Its operations run again when an edit arrives from elsewhere, so they must do nothing but edit. */
export function beginGesture(label: string): Gesture {
  finishGesture();
  const { id: tabId, map: base, selectedTiles: baseTiles } = editable(requireTab());
  const id = Symbol(label);
  updateTab({ gesture: { id, label, base, baseTiles, operations: [] } });
  clearPreview();
  const whileOpen = (change: (gesture: OpenGesture, tab: MapTab) => Partial<MapTab>): void => {
    const tab = findTab(tabId);
    if (tab?.gesture?.id === id) updateTab(change(tab.gesture, tab), tabId);
  };
  return {
    add: (operation) =>
      whileOpen((gesture, { map }) => ({
        map: runAloud(map, operation).map,
        gesture: { ...gesture, operations: [...gesture.operations, operation] },
      })),
    replace: (operation) =>
      whileOpen((gesture) => ({
        map: runAloud(gesture.base, operation).map,
        gesture: { ...gesture, operations: [operation] },
      })),
    commit: () => whileOpen(asStep),
    cancel: () => whileOpen((gesture) => ({ map: gesture.base, gesture: null })),
  };
}

function asStep({ base, baseTiles, label }: OpenGesture, tab: MapTab): Partial<MapTab> {
  try {
    const timeline = recorded(tab, { label, map: tab.map });
    if (timeline.history !== tab.history && tab.selectedTiles !== baseTiles)
      noteCarried(timeline.history, baseTiles, tab.selectedTiles);
    return { ...timeline, gesture: null };
  } catch (error) {
    reportError(error);
    return { map: base, gesture: null };
  }
}

/** Ends a gesture in progress and keeps what it did, so that the history matches the map. */
export function finishGesture(tab: MapTab | null = activeTab()): void {
  if (tab?.gesture) updateTab(asStep(tab.gesture, tab), tab.id);
}

/** The gesture done again on a map that another edit has changed. */
export function movedOnto(base: MapDocument, gesture: OpenGesture): Partial<MapTab> {
  try {
    const map = run(base, (edit) => gesture.operations.forEach((operation) => operation(edit))).map;
    return { map, gesture: { ...gesture, base } };
  } catch (error) {
    notify('warning', `"${gesture.label}" was dropped, as the map changed under it. ${messageOf(error)}`);
    return { map: base, gesture: null };
  }
}

let endsGestures = false;

/** For a key pressed during a drag. It means the map as the drag shows it, so its edit ends the gesture first. */
export function endingGestures<Result>(action: () => Result): Result {
  endsGestures = true;
  try {
    return action();
  } finally {
    endsGestures = false;
  }
}

export interface EditOptions extends StepOptions {
  /** For work that waited on something: the tab that it began in. */
  readonly tabId?: string;
}

/**
 * Applies an operation as one undo step. If it throws, nothing changes.
 * During a gesture the step goes in before the gesture's own, and the gesture goes on.
 */
export function applyEdit(label: string, operation: Operation, options: EditOptions = {}): void {
  if (endsGestures) finishGesture();
  const tab = options.tabId === undefined ? requireTab() : stillOpen(options.tabId);
  const { gesture } = editable(tab);
  const before = restingMap(tab);
  const transaction = runAloud(before, operation);
  const { map, history } = recorded(tab, { label, map: transaction.map, moves: transaction.moves }, options);
  if (history === tab.history) return;
  const selectedTiles = selectionAfter(transaction, tab);
  if (selectedTiles) noteCarried(history, tab.selectedTiles, selectedTiles);
  updateTab(
    { history, ...(selectedTiles && { selectedTiles }), ...(gesture ? movedOnto(map, gesture) : { map }) },
    tab.id,
  );
  announceEditMoves(tab, history, transaction);
}

/** The groups that `after` has and `before` lacks, or else such layers. */
function returnedIds(before: MapDocument, after: MapDocument): TreeId[] {
  const groupIds = after.header.groupIds.filter((id) => !before.groups.has(id));
  return groupIds.length > 0 ? groupIds : [...after.layers.keys()].filter((id) => !before.layers.has(id));
}

/** For a selection that undo or redo took layers from, the whole one. Choosing anything else lets go of it. */
const wholeSelections = new WeakMap<readonly TreeId[], readonly TreeId[]>();

export function goToStep(position: number): void {
  finishGesture();
  const tab = editable(requireTab());
  const { history, shared } = tab;
  const target = clamp(position, 0, history.steps.length);
  const timeline = shared?.travel
    ? { map: shared.travel(history, target), history: { ...history, position: target } }
    : travelTo(tab, target);
  // Only when going back: a redone stroke can add a layer that nobody chose, as a hookthrough adds front.
  const returned = position < tab.history.position ? returnedIds(tab.map, timeline.map) : [];
  const selectedIds =
    returned.length > 0 ? returned : (wholeSelections.get(tab.selectedIds) ?? tab.selectedIds);
  // Undoing a new layer goes back to the one that was worked in, or the next stroke would land in Game.
  const choices = [selectedIds, tab.selectedIds, selectedBefore.get(history.steps[target]) ?? []];
  const living = choices.find((ids) => ids.some((id) => hasTreeId(timeline.map, id))) ?? selectedIds;
  updateTab({ ...timeline, selectedTiles: selectionAtStep(tab, position), selectedIds: [...living] });
  wholeSelections.set(requireTab().selectedIds, selectedIds);
  reselectAtStep(history, timeline.history.position);
  if (target < history.position) dismissNoticesWhere(({ isAboutEdit }) => isAboutEdit === true);
  stopUndoneComingEdits(requireTab());
  announceTravelMoves(tab, timeline.history.position);
}

export function undo(): void {
  finishGesture();
  if (!stopLatestComingEdit(requireTab())) goToStep(requireTab().history.position - 1);
}

export function redo(): void {
  finishGesture();
  goToStep(requireTab().history.position + 1);
}

export function finishEditsOnTabSwitch(): void {
  onActiveTabSwitch((_, previous) => {
    finishGesture(previous);
    clearPreview();
  });
}
