import { dressInSteps, type Style } from '../../edit/dress/index.ts';
import { changedPhysics } from '../../edit/dress/physicsChanges.ts';
import { followThemeInSteps, themeOf } from '../../edit/dress/themes/index.ts';
import { grownRegion } from '../../edit/tiles/shapes.ts';
import { Transaction, type Operation } from '../../edit/transaction.ts';
import { attempt, notify } from '../../editor/shell/notices.ts';
import { inSlices } from '../../editor/shell/slices.ts';
import type { TaskControls } from '../../editor/shell/tasks.ts';
import { applyLongEdit, gridsOfTrial } from '../../editor/tabs/longEdit.ts';
import { findTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { differingKeys } from '../../model/change.ts';
import type { MapDocument } from '../../model/document.ts';
import { regionArea } from '../../model/region.ts';
import { changedChunks } from '../../model/tileGrid.ts';
import { followedGrids, learningStore, lessonFor, readyStyle, styleLearner } from './learning.ts';
import { markUnknown } from './unknownCells.ts';
import { stateId, type History } from '../../edit/history.ts';
import { perTab } from '../../editor/tabs/perTab.ts';

/** What can be followed within an edit. A theme takes about a microsecond a cell, and a learnt style some hundreds. */
const MOST_CHUNKS_AT_ONCE = 64;
const MOST_LEARNT_CELLS_AT_ONCE = 600;

/** How a map stood before an edit whose design is still to come. */
interface Debt {
  readonly before: MapDocument;
  readonly history: History;
  readonly moveCount: number;
}

/** The design of a step that was undone before it came. */
interface Lapsed {
  readonly stepId: number;
  readonly follow: () => Promise<void>;
}

const debts = perTab<{ debt: Debt | null; lapsed: readonly Lapsed[] }>(() => ({ debt: null, lapsed: [] }));

function isApplied(tabId: string, stepId: number): boolean {
  const history = findTab(tabId)?.history;
  return history?.steps.slice(0, history.position).some(({ id }) => id === stepId) ?? false;
}

function isLarge(edit: Transaction, before: MapDocument): boolean {
  const { grids } = edit.map;
  const chunks = differingKeys(before.grids, grids).flatMap((id) =>
    changedChunks(before.grids.get(id), grids.get(id)),
  );
  if (chunks.length > MOST_CHUNKS_AT_ONCE) return true;
  return (
    themeOf(edit.map) === undefined && regionArea(changedPhysics(edit, before)) > MOST_LEARNT_CELLS_AT_ONCE
  );
}

/** Whether the edit is too large to follow at once. If so, its design comes once it is in the history. */
export function leaveForLater(
  edit: Transaction,
  tab: MapTab,
  before: MapDocument,
  isPreview: boolean,
): boolean {
  if (edit.moves.size > 0) return false;
  // The rest of the same drag is followed along with it.
  if (debts.stateIn(tab).debt) return true;
  if (!isLarge(edit, before)) return false;
  if (isPreview) return true;
  const { moveCount } = learningStore.stateIn(tab);
  debts.setStateIn(tab, { debt: { before, history: tab.history, moveCount } });
  queueMicrotask(payDebts);
  return true;
}

const NOTHING: Operation = () => undefined;

function followLater(tab: MapTab, { before, moveCount }: Debt): Promise<void> {
  const { map: after, history } = tab;
  const stepId = stateId(history);
  let style: Style | undefined;

  async function prepare(map: MapDocument, controls: TaskControls): Promise<Operation> {
    if (learningStore.stateIn(tab).moveCount !== moveCount) {
      notify(
        'warning',
        'The tiles moved before their design was drawn. Select them and dress the selection.',
      );
      return NOTHING;
    }
    const trial = new Transaction(map);
    if (themeOf(map) !== undefined) {
      await inSlices(followThemeInSteps(trial, before, after), controls);
      return gridsOfTrial(map, trial);
    }
    style ??=
      readyStyle(tab, before) ?? (await styleLearner.get()(before, lessonFor(tab, before), controls.signal));
    if (!style.layerIds.every((id) => map.grids.has(id))) return NOTHING;
    const fresh = changedPhysics(new Transaction(after), before);
    const { unknown } = await inSlices(dressInSteps(trial, style, grownRegion(fresh), fresh), controls);
    return (edit) => {
      gridsOfTrial(map, trial)(edit);
      for (const grid of edit.map.grids.values()) followedGrids.add(grid);
      markUnknown(tab, edit.map, unknown, false);
    };
  }

  async function follow(): Promise<void> {
    let wasUndone = false;
    const stopWatching = tabStore.subscribe(() => (wasUndone ||= !isApplied(tab.id, stepId)));
    try {
      await applyLongEdit('Design follows', prepare, { tabId: tab.id, isFollowUp: true });
    } catch (error) {
      if (!wasUndone) throw error;
      debts.setStateIn(tab, ({ lapsed }) => ({ lapsed: [...lapsed, { stepId, follow }] }));
      payDebts();
    } finally {
      stopWatching();
    }
  }
  return follow();
}

/** Waits until nothing is left to redo, which the design's own step would drop. */
function followRedone(tab: MapTab): void {
  const { lapsed } = debts.stateIn(tab);
  if (lapsed.length === 0 || tab.history.position < tab.history.steps.length) return;
  debts.setStateIn(tab, { lapsed: [] });
  for (const { stepId, follow } of lapsed) if (isApplied(tab.id, stepId)) attempt(follow);
}

function payDebts(): void {
  for (const tab of tabStore.getState().tabs) {
    followRedone(tab);
    const { debt } = debts.stateIn(tab);
    if (!debt || tab.gesture) continue;
    debts.setStateIn(tab, { debt: null });
    const step = tab.history.steps[tab.history.position - 1];
    // A drag that was cancelled has made no step.
    if (step && !debt.history.steps.includes(step)) attempt(() => followLater(tab, debt));
  }
}

export function followLargeEdits(): void {
  tabStore.subscribe(() => queueMicrotask(payDebts));
}
