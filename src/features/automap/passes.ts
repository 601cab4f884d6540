import { putAutomapped } from '../../edit/automap/automapLayer.ts';
import { outlineRules, type RulesOutline } from '../../edit/automap/outline.ts';
import { isQuickPass, planPass, runPass, type TextJob, type TextPass } from '../../edit/automap/textPass.ts';
import type { Operation } from '../../edit/transaction.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { runTask, type TaskControls } from '../../editor/shell/tasks.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { applyLongEdit } from '../../editor/tabs/longEdit.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { physicsGrid, type MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { TileGrid } from '../../model/tileGrid.ts';

export interface AutomapWorker {
  runPass(pass: TextPass, controls: TaskControls): Promise<TileGrid>;
  outlineRules(text: string): Promise<RulesOutline>;
}

export const automapWorker = serviceSlot<AutomapWorker>('automapper');

/** Rules of up to this many characters are read between two keys. */
const SHORT_RULES = 40_000;

export const quickOutline = (text: string): RulesOutline | undefined =>
  text.length <= SHORT_RULES ? outlineRules(text) : undefined;

let lastOutline: { text: string; outline: Promise<RulesOutline> } | undefined;

/** The panel and the marks in the text both ask, and share the answer. */
export function outlineOf(text: string): Promise<RulesOutline> {
  const quick = quickOutline(text);
  if (quick) return Promise.resolve(quick);
  if (lastOutline?.text !== text) lastOutline = { text, outline: automapWorker.get().outlineRules(text) };
  return lastOutline.outline;
}

/** For a preview. A long pass shows progress, and ends when it is cancelled there or by `unwanted`. */
export async function previewPass(pass: TextPass, unwanted?: AbortSignal): Promise<TileGrid> {
  if (isQuickPass(pass)) return runPass(pass);
  return runTask(
    'Previewing the automapper',
    (controls) => automapWorker.get().runPass(pass, controls),
    unwanted,
  );
}

export interface PassEdit {
  readonly label: string;
  readonly layerId: LayerId;
  /** It is asked again if the layer or the game layer changes during a long pass. */
  readonly jobFor: (map: MapDocument) => TextJob | undefined;
  /** What else belongs to the step. */
  readonly change?: Operation;
}

/** One undo step. A quick pass is made, or throws, before this returns. A long one runs in a worker. */
export function editWithPass(tab: MapTab, { label, layerId, jobFor, change }: PassEdit): Promise<void> {
  const passOn = (map: MapDocument): TextPass | undefined => {
    const job = jobFor(map);
    return job && planPass(map, layerId, job);
  };
  const putting =
    (grid: TileGrid | undefined): Operation =>
    (edit) => {
      change?.(edit);
      if (grid) putAutomapped(edit, layerId, grid);
    };
  const first = passOn(tab.map);
  if (!first || isQuickPass(first)) {
    const operation: Operation = (edit) => {
      // During a gesture the edit starts from another map than the one shown.
      const pass = tab.gesture ? passOn(edit.settle()) : first;
      putting(pass && runPass(pass))(edit);
    };
    applyEdit(label, operation, { tabId: tab.id });
    return Promise.resolve();
  }
  return applyLongEdit(
    label,
    async (map, controls) => {
      const pass = passOn(map);
      return putting(pass && (await automapWorker.get().runPass(pass, controls)));
    },
    {
      tabId: tab.id,
      reads: (map) => [
        map.layers.get(layerId),
        map.grids.get(layerId),
        first.reference && physicsGrid(map, 'game'),
      ],
    },
  );
}
