import { ensurePhysicsLayer } from '../edit/physicsLayers.ts';
import { transact } from '../edit/transaction.ts';
import { makeCell } from '../model/cells.ts';
import type { MapDocument } from '../model/document.ts';
import { newMap } from '../model/newRecords.ts';
import type { PhysicsKind } from '../model/records.ts';

export type WiredCell = readonly [kind: PhysicsKind, x: number, y: number, id: number, number?: number];

/** A map of 100×100 tiles that holds only these cells and settings. */
export function wiredMap(cells: readonly WiredCell[], settings: readonly string[] = []): MapDocument {
  return transact(newMap(100, 100), (edit) => {
    edit.updateHeader({ settings });
    for (const [kind, x, y, id, number = 0] of cells)
      edit.cells(ensurePhysicsLayer(edit, kind)).set(x, y, makeCell({ id, number }));
  });
}
