import fc from 'fast-check';
import {
  MAX_SEED,
  automapChanges,
  automapLayer,
  putAutomapped,
  setAutomapper,
} from '../../edit/automap/automapLayer.ts';
import { setAids } from '../../edit/layers/aids.ts';
import { parseRules } from '../../edit/automap/parseRules.ts';
import { planPass, runPass } from '../../edit/automap/textPass.ts';
import { makeCell } from '../../model/cells.ts';
import { rectRegion } from '../../model/region.ts';
import { anyIndex, itemAtIndex, randomEdit, within, type Names, type RandomEdit } from './randomEdit.ts';
import type { Transaction } from '../../edit/transaction.ts';
import type { LayerId } from '../../model/ids.ts';

const rules = '[a]\nIndex 2 XFLIP\nRandom 2\nIndex 3\nPos 0 0 EMPTY\nPos 0 1 FULL';
const [config] = parseRules(rules).configs;
const anySeed = fc.integer({ min: 1, max: MAX_SEED });

function onDesign<Args>(
  args: fc.Arbitrary<Args>,
  apply: (edit: Transaction, layerId: LayerId, args: Args, names: Names) => unknown,
): RandomEdit {
  return randomEdit(fc.tuple(anyIndex, args), (edit, [index, values], names) => {
    const designs = [...edit.map.grids].filter(([, grid]) => grid.kind === 'design');
    apply(edit, itemAtIndex(designs, index)[0], values, names);
  });
}

export const automapEdits: RandomEdit[] = [
  onDesign(
    fc.record({ referenceId: fc.constantFrom(null, 0, 9), liveTileId: fc.constantFrom(null, 0, 31) }),
    (edit, layerId, aids, names) => {
      names(`${layerId}.aids`);
      setAids(edit, layerId, aids);
    },
  ),
  onDesign(
    fc.record({ seed: anySeed, referenceId: fc.constantFrom(undefined, 0, 1) }),
    (edit, layerId, job, names) => {
      names({ layerIds: [layerId] });
      automapLayer(edit, layerId, { config, ...job });
    },
  ),
  onDesign(
    fc.record({ seed: anySeed, x: fc.integer({ min: -3, max: 40 }) }),
    (edit, layerId, { seed, x }, names) => {
      const area = { x, y: 0, width: 9, height: 40 };
      names({ layerIds: [layerId], where: within(area) });
      automapLayer(edit, layerId, { config, seed }, rectRegion(area));
    },
  ),
  onDesign(anySeed, (edit, layerId, seed, names) => {
    names({ layerIds: [layerId] });
    putAutomapped(edit, layerId, runPass(planPass(edit.settle(), layerId, { rules, position: 0, seed })));
  }),
  onDesign(fc.record({ seed: anySeed, x: fc.nat(3) }), (edit, layerId, { seed, x }, names) => {
    const before = edit.map;
    // The rules look one tile down, and nowhere else.
    names({ layerIds: [layerId], where: within({ x: x - 1, y: -1, width: 3, height: 3 }) });
    edit.cells(layerId).set(x, 0, makeCell({ id: 1 }));
    automapChanges(edit, before, layerId, { config, seed });
  }),
  onDesign(
    fc.record({ config: fc.integer({ min: -1, max: 5 }), seed: anySeed, automatic: fc.boolean() }),
    (edit, layerId, setting, names) => {
      names(`${layerId}.automapper`);
      setAutomapper(edit, layerId, setting);
    },
  ),
];
