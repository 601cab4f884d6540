import fc from 'fast-check';
import { MAX_SEED, automapChanges, automapLayer, setAutomapper } from '../../edit/automap/automapLayer.ts';
import { setAids } from '../../edit/layers/aids.ts';
import { parseRules } from '../../edit/automap/parseRules.ts';
import { makeCell } from '../../model/cells.ts';
import { anyIndex, itemAtIndex, randomEdit, type RandomEdit } from './randomEdit.ts';
import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';

const [config] = parseRules('[a]\nIndex 2 XFLIP\nRandom 2\nIndex 3\nPos 0 0 EMPTY\nPos 0 1 FULL').configs;
const anySeed = fc.integer({ min: 1, max: MAX_SEED });

function designLayerAtIndex(map: MapContent, index: number): LayerId {
  return itemAtIndex(
    [...map.grids].filter(([, grid]) => grid.kind === 'design'),
    index,
  )[0];
}

export const automapEdits: RandomEdit[] = [
  randomEdit(
    fc.record({
      layer: anyIndex,
      referenceId: fc.constantFrom(null, 0, 9),
      liveTileId: fc.constantFrom(null, 0, 31),
    }),
    (edit, { layer, ...aids }) => setAids(edit, designLayerAtIndex(edit.map, layer), aids),
  ),
  randomEdit(
    fc.record({ layer: anyIndex, seed: anySeed, referenceId: fc.constantFrom(undefined, 0, 1) }),
    (edit, { layer, ...job }) => automapLayer(edit, designLayerAtIndex(edit.map, layer), { config, ...job }),
  ),
  randomEdit(fc.record({ layer: anyIndex, seed: anySeed, x: fc.nat(3) }), (edit, { layer, seed, x }) => {
    const before = edit.map;
    const layerId = designLayerAtIndex(before, layer);
    edit.cells(layerId).set(x, 0, makeCell({ id: 1 }));
    automapChanges(edit, before, layerId, { config, seed });
  }),
  randomEdit(
    fc.record({
      layer: anyIndex,
      config: fc.integer({ min: -1, max: 5 }),
      seed: anySeed,
      automatic: fc.boolean(),
    }),
    (edit, { layer, ...setting }) => setAutomapper(edit, designLayerAtIndex(edit.map, layer), setting),
  ),
];
