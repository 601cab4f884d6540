import { dressInSteps, type Style } from '../../edit/dress/index.ts';
import { themeInSteps, themeOf } from '../../edit/dress/themes/index.ts';
import { regionInLayer } from '../../edit/tiles/groupShift.ts';
import { Transaction, type Operation } from '../../edit/transaction.ts';
import { propose } from '../../editor/input/proposal.ts';
import { notify } from '../../editor/shell/notices.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { applyEdit, finishGesture } from '../../editor/tabs/editing.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { activeTab, findTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { physicsLayer } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';
import { EMPTY_REGION, type Region } from '../../model/region.ts';
import { counted } from '../../model/words.ts';
import { lessonFor, styleLearner } from './learning.ts';
import { markUnknown } from './unknownCells.ts';
import { inSlices } from '../../editor/shell/slices.ts';
import { gridsOfTrial } from '../../editor/tabs/longEdit.ts';
import type { Steps } from '../../model/steps.ts';
import { comingEdit } from '../../editor/tabs/comingEdits.ts';

/** The selected tiles, in those of the game layer. */
export function selectedPlace(tab: MapTab): Region {
  const game = physicsLayer(tab.map, 'game');
  return game ? regionInLayer(tab.map, game.id, tab.selectedTiles, activePlacement(tab)) : EMPTY_REGION;
}

/** The style of the map round a place, which may be bare or wrong itself. A map with a theme needs none. */
async function styleAround(tab: MapTab, region: Region, unwanted: AbortSignal): Promise<Style | null> {
  if (themeOf(tab.map) !== undefined) return null;
  const lesson = lessonFor(tab, tab.map, region);
  if (lesson.layerIds.length === 0)
    throw new Error(
      'No design layer follows the game layer. Give the map a theme, or draw a part to learn from.',
    );
  return runTask(
    "Learning the map's style",
    ({ signal }) => styleLearner.get()(tab.map, lesson, signal),
    unwanted,
  );
}

/** Returns the cells for which the map has no example. */
function* draw(edit: Transaction, style: Style | null, region: Region): Steps<readonly Point[]> {
  if (style) return (yield* dressInSteps(edit, style, region)).unknown;
  yield* themeInSteps(edit, region);
  return [];
}

/** Works the design out without changing the map, and gives the operation that puts it in. */
async function designFor(
  tab: MapTab,
  region: Region,
  unwanted: AbortSignal,
): Promise<{ operation: Operation; unknown: readonly Point[] }> {
  const refuseIfChanged = (during: string): void => {
    unwanted.throwIfAborted();
    if (findTab(tab.id)?.map !== tab.map)
      throw new Error(`The map changed while ${during}. Dress the place again.`);
  };
  const style = await styleAround(tab, region, unwanted);
  refuseIfChanged('its style was being learnt');
  const trial = new Transaction(tab.map);
  const unknown = await runTask(
    'Dressing',
    (controls) => inSlices(draw(trial, style, region), controls),
    unwanted,
  );
  refuseIfChanged('it was being dressed');
  return { operation: gridsOfTrial(tab.map, trial), unknown };
}

const remarkOn = (unknown: readonly Point[]): string =>
  unknown.length > 0 ? `The map has no example for ${counted(unknown.length, 'cell')}.` : '';

/** Redraws the design in a region of the game layer as one undo step, from the map's theme or else in its own style. */
export async function dressPlace(region: Region): Promise<void> {
  finishGesture();
  const tab = requireTab();
  const dress = async (signal: AbortSignal): Promise<readonly Point[]> => {
    const design = await designFor(tab, region, signal);
    applyEdit('Dress', design.operation, { tabId: tab.id });
    return design.unknown;
  };
  const unknown = await comingEdit('Dress', dress, { tabId: tab.id });
  const { map } = findTab(tab.id) ?? tab;
  markUnknown(tab, map, unknown, false);
  if (unknown.length > 0)
    notify('warning', `${remarkOn(unknown)} They are marked in orange, to draw by hand.`);
  else if (map === tab.map) notify('info', 'Dressing changed no cell: the map draws such a place just so.');
}

export async function dressSelection(): Promise<void> {
  finishGesture();
  const tab = requireTab();
  const region = selectedPlace(tab);
  const { operation, unknown } = await comingEdit(
    'Dress the selection',
    (signal) => designFor(tab, region, signal),
    { tabId: tab.id },
  );
  if (activeTab()?.selectedTiles !== tab.selectedTiles) return;
  propose({
    label: 'Dress the selection',
    verb: 'Dress',
    operation(edit) {
      operation(edit);
      // Marks show only over the design that they were made with, so those of a withdrawn preview do not.
      markUnknown(tab, edit.settle(), unknown, false);
    },
    remark: () => remarkOn(unknown),
  });
}
