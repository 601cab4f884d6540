import fc from 'fast-check';
import { moveAsset, removeAsset } from '../../edit/references.ts';
import { addSound, editSources, newSource, updateSound, updateSource } from '../../edit/sounds.ts';
import { packBytes } from '../../mapfile/index.ts';
import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { anyIndex, itemAtIndex, randomEdit, type RandomEdit } from './randomEdit.ts';

const anyData = fc.uint8Array({ minLength: 1 }).map(packBytes);
const anyWorld = fc.double({ min: -1e7, max: 1e7, noNaN: true });

const soundLayerAt = (map: MapContent, index: number): LayerId =>
  itemAtIndex(
    [...map.layers.values()].filter((layer) => layer.type === 'sounds'),
    index,
  ).id;

export const soundEdits: RandomEdit[] = [
  randomEdit(anyData, (edit, data) => addSound(edit, 'new', data)),
  randomEdit(fc.tuple(anyIndex, anyData), (edit, [index, data]) =>
    updateSound(edit, itemAtIndex(edit.map.sounds.keys(), index), { name: 'other', external: false, data }),
  ),
  randomEdit(anyIndex, (edit, index) => removeAsset(edit, itemAtIndex(edit.map.sounds.keys(), index))),
  randomEdit(fc.tuple(anyIndex, fc.constantFrom(-1, 1)), (edit, [index, steps]) =>
    moveAsset(edit, itemAtIndex(edit.map.sounds.keys(), index), steps),
  ),
  randomEdit(fc.tuple(anyIndex, anyWorld, anyWorld), (edit, [index, x, y]) =>
    editSources(edit, soundLayerAt(edit.map, index), (sources) => [...sources.slice(1), newSource({ x, y })]),
  ),
  randomEdit(fc.tuple(anyIndex, anyWorld, anyWorld), (edit, [index, width, height]) =>
    updateSource(edit, soundLayerAt(edit.map, index), 0, { shape: { type: 'rectangle', width, height } }),
  ),
];
