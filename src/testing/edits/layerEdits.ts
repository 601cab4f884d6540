import fc from 'fast-check';
import { addImage, setLayerImage } from '../../edit/images.ts';
import { GAME_TILES, addBorder, cleanUpGameTiles, writeGameTiles } from '../../edit/layers/gameTiles.ts';
import { resizeLayers, shiftLayers } from '../../edit/layers/resize.ts';
import {
  addGroup,
  addLayer,
  deleteGroup,
  deleteLayer,
  duplicateGroup,
  duplicateLayer,
  moveGroups,
  moveLayers,
  stepGroups,
  stepLayers,
} from '../../edit/layers/structure.ts';
import { resizeMap, shiftMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { anyIndex, itemAtIndex, randomEdit, tileLayerAtIndex, type RandomEdit } from './randomEdit.ts';
import { groupOfLayer } from '../../model/document.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';

const groupAt = ({ map }: Transaction, index: number) => itemAtIndex(map.header.groupIds, index);
const layerAt = ({ map }: Transaction, index: number) => itemAtIndex(map.layers.keys(), index);
const anySide = fc.integer({ min: 1, max: 70 });
const anySize = fc.record({ width: anySide, height: anySide });
const anyStep = fc.integer({ min: -9, max: 9 });
const anyShift = fc.record({ x: anyStep, y: anyStep });
const anyAnchor = fc.record({ x: fc.constantFrom(0, 0.5, 1), y: fc.constantFrom(0, 0.5, 1) });
const anyDirection = fc.constantFrom(1, -1);

export const layerEdits: RandomEdit[] = [
  randomEdit(anyIndex, (edit, at) => addGroup(edit, groupAt(edit, at))),
  randomEdit(fc.tuple(anyIndex, fc.constantFrom('tiles', 'quads', 'sounds')), (edit, [at, type]) =>
    addLayer(edit, type, { groupId: groupAt(edit, at), beforeId: null }),
  ),
  randomEdit(anyIndex, (edit, at) => deleteLayer(edit, layerAt(edit, at))),
  randomEdit(anyIndex, (edit, at) => deleteGroup(edit, groupAt(edit, at))),
  randomEdit(anyIndex, (edit, at) => duplicateLayer(edit, layerAt(edit, at))),
  randomEdit(anyIndex, (edit, at) => duplicateGroup(edit, groupAt(edit, at))),
  randomEdit(fc.tuple(anyIndex, anyIndex, anyIndex), (edit, [at, to, before]) =>
    moveLayers(edit, [layerAt(edit, at)], { groupId: groupAt(edit, to), beforeId: layerAt(edit, before) }),
  ),
  randomEdit(fc.tuple(anyIndex, anyIndex), (edit, [at, to]) =>
    moveGroups(edit, [groupAt(edit, at)], groupAt(edit, to)),
  ),
  randomEdit(fc.tuple(anyIndex, anyDirection), (edit, [at, by]) => stepLayers(edit, [layerAt(edit, at)], by)),
  randomEdit(fc.tuple(anyIndex, anyDirection), (edit, [at, by]) => stepGroups(edit, [groupAt(edit, at)], by)),
  randomEdit(fc.tuple(anyIndex, anySize, anyAnchor), (edit, [at, size, anchor]) =>
    resizeLayers(edit, [tileLayerAtIndex(edit.map, at)], size, anchor),
  ),
  randomEdit(fc.tuple(anyIndex, anyShift), (edit, [at, by]) =>
    shiftLayers(edit, [tileLayerAtIndex(edit.map, at)], by),
  ),
  randomEdit(fc.tuple(anySize, anyAnchor), (edit, [size, anchor]) => resizeMap(edit, size, anchor)),
  randomEdit(anyShift, shiftMap),
  randomEdit(fc.tuple(fc.constantFrom('x', 'y'), fc.nat(30), anyStep), (edit, [axis, at, count]) =>
    spliceMap(edit, axis, at, count),
  ),
  randomEdit(anyIndex, (edit, at) => addBorder(edit, tileLayerAtIndex(edit.map, at))),
  randomEdit(fc.tuple(anyIndex, fc.constantFrom(...GAME_TILES)), (edit, [at, tile]) => {
    const layerId = tileLayerAtIndex(edit.map, at);
    // Generated groups hardly ever line up with the game layer by chance.
    const group = groupOfLayer(edit.map, layerId);
    if (group) edit.put('groups', { ...group, ...GAME_PLACEMENT });
    writeGameTiles(edit, layerId, tile);
  }),
  randomEdit(fc.constant(null), cleanUpGameTiles),
  randomEdit(anyIndex, (edit, at) =>
    setLayerImage(
      edit,
      layerAt(edit, at),
      addImage(edit, { name: 'moon', width: 512, height: 512, format: 'rgba', external: true, pixels: null }),
    ),
  ),
];
