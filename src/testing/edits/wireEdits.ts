import fc from 'fast-check';
import { planBeam } from '../../edit/wires/beams.ts';
import { planLine } from '../../edit/wires/lines.ts';
import { buildPlan, withPartner, type Plan } from '../../edit/wires/plan.ts';
import { planTeleporter } from '../../edit/wires/teleporters.ts';
import { ensurePhysicsLayer } from '../../edit/physicsLayers.ts';
import type { Transaction } from '../../edit/transaction.ts';
import type { PhysicsKind } from '../../model/records.ts';
import { randomEdit, type Names, type RandomEdit } from './randomEdit.ts';

const anyTile = fc.record({ x: fc.integer({ min: -4, max: 40 }), y: fc.integer({ min: -4, max: 40 }) });

/** Only empty cells change. */
function build(edit: Transaction, kinds: PhysicsKind[], plan: Plan, names: Names): void {
  names({ layerIds: kinds.map((kind) => ensurePhysicsLayer(edit, kind)), where: (_, { id }) => id === 0 });
  buildPlan(edit, plan);
}

export const wireEdits: RandomEdit[] = [
  randomEdit(
    fc.tuple(anyTile, anyTile, anyTile, fc.constantFrom(240, 206, 203)),
    (edit, [from, to, button, sourceId], names) => {
      const map = edit.settle();
      const beam = planBeam(map, from, to, { sourceId, isSwitched: true });
      build(
        edit,
        ['switch'],
        withPartner(map, beam, { ...button, kind: 'switch', fields: { id: 25 } }),
        names,
      );
    },
  ),
  randomEdit(
    fc.tuple(anyTile, anyTile, fc.constantFrom('start', 'timeCheckpoint', 'checkpoint'), fc.boolean()),
    (edit, [from, to, kind, reachesWalls], names) => {
      const plan = planLine(edit.settle(), from, to, { kind, reachesWalls, repeatsNumber: false });
      build(edit, kind === 'checkpoint' ? ['tele'] : ['game', 'front'], plan, names);
    },
  ),
  randomEdit(fc.tuple(anyTile, anyTile, fc.boolean()), (edit, [from, to, keepsSpeed], names) => {
    build(edit, ['tele'], planTeleporter(edit.settle(), from, to, keepsSpeed), names);
  }),
];
