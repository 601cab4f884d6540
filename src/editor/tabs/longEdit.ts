import type { Operation, Transaction } from '../../edit/transaction.ts';
import { differingKeys } from '../../model/change.ts';
import { gridOf, type MapDocument } from '../../model/document.ts';
import { runTask, type TaskControls } from '../shell/tasks.ts';
import { applyEdit, editable, type EditOptions } from './editing.ts';
import { comingEdit, stillOpen, type ComingOptions } from './comingEdits.ts';
import { requireTab, restingMap } from './tabs.ts';

/** Puts in the tiles that a transaction begun on `map` has written. */
export function gridsOfTrial(map: MapDocument, trial: Transaction): Operation {
  const drawn = trial.settle();
  const layerIds = differingKeys(map.grids, drawn.grids);
  return (edit) => layerIds.forEach((id) => edit.setGrid(id, gridOf(drawn, id)));
}

export interface LongEditOptions extends EditOptions, Pick<ComingOptions, 'isFollowUp'> {
  /** The records and grids that the work reads. Without it, any change of the map outdates the work. */
  readonly reads?: (map: MapDocument) => readonly unknown[];
}

/**
 * One undo step whose slow part, `prepare`, runs in a worker or in slices, with progress and cancel. It gives a quick
 * operation that puts the result in. If an edit outdates it meanwhile, it starts again, so that edit is not lost.
 * Long edits of one map are made in the order in which they were asked for.
 */
export function applyLongEdit(
  label: string,
  prepare: (map: MapDocument, controls: TaskControls) => Promise<Operation>,
  { reads = (map) => [map], tabId = requireTab().id, isFollowUp, ...options }: LongEditOptions = {},
): Promise<void> {
  const mapNow = (): MapDocument => restingMap(editable(stillOpen(tabId)));
  const work = async (controls: TaskControls): Promise<void> => {
    for (;;) {
      const map = mapNow();
      const operation = await prepare(map, controls);
      controls.signal.throwIfAborted();
      const [read, current] = [reads(map), reads(mapNow())];
      if (read.length === current.length && read.every((value, at) => value === current[at]))
        return applyEdit(label, operation, { ...options, tabId });
    }
  };
  return comingEdit(label, (signal) => runTask(label, work, signal), {
    tabId,
    isFollowUp,
    waitsItsTurn: true,
  });
}
