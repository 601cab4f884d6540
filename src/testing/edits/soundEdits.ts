import fc from 'fast-check';
import { copySources, placeSources } from '../../edit/parts/regionSources.ts';
import { moveAsset, removeAsset } from '../../edit/references.ts';
import {
  addSound,
  deleteSources,
  editSources,
  newSource,
  updateSound,
  updateSource,
} from '../../edit/sounds.ts';
import { packBytes } from '../../mapfile/index.ts';
import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { anyIndex, itemAtIndex, randomEdit, usesOfAsset, type RandomEdit } from './randomEdit.ts';

const anyData = fc.uint8Array({ minLength: 1 }).map(packBytes);
const anyWorld = fc.double({ min: -1e7, max: 1e7, noNaN: true });

const soundLayerAt = (map: MapContent, index: number): LayerId =>
  itemAtIndex(
    [...map.layers.values()].filter((layer) => layer.type === 'sounds'),
    index,
  ).id;

export const soundEdits: RandomEdit[] = [
  randomEdit(anyData, (edit, data, names) => {
    names('new.sound', 'header.soundIds');
    addSound(edit, 'new', data);
  }),
  randomEdit(fc.tuple(anyIndex, anyData), (edit, [index, data], names) => {
    const id = itemAtIndex(edit.map.sounds.keys(), index);
    names(id);
    updateSound(edit, id, { name: 'other', external: false, data });
  }),
  randomEdit(anyIndex, (edit, index, names) => {
    const id = itemAtIndex(edit.map.sounds.keys(), index);
    names(id, 'header.soundIds', ...usesOfAsset(edit.map, id));
    removeAsset(edit, id);
  }),
  randomEdit(fc.tuple(anyData, fc.constantFrom(-1, 1)), (edit, [data, steps], names) => {
    const id = addSound(edit, 'new', data);
    names('header.soundIds');
    moveAsset(edit, id, steps);
  }),
  randomEdit(fc.tuple(anyIndex, anyWorld, anyWorld), (edit, [index, x, y], names) => {
    const id = soundLayerAt(edit.map, index);
    names(`${id}.sources.0`, `${id}.sources.new`, `${id}.legacy`);
    editSources(edit, id, (sources) => [...sources.slice(1), newSource({ x, y })]);
  }),
  randomEdit(fc.tuple(anyIndex, anyWorld, anyWorld), (edit, [index, width, height], names) => {
    const id = soundLayerAt(edit.map, index);
    names(`${id}.sources.0.shape`, `${id}.legacy`);
    updateSource(edit, id, 0, { shape: { type: 'rectangle', width, height } });
  }),
  randomEdit(anyIndex, (edit, index, names) => {
    const id = soundLayerAt(edit.map, index);
    names(`${id}.sources.0`, `${id}.legacy`);
    deleteSources(edit, id, [0]);
  }),
  randomEdit(fc.tuple(anyIndex, anyWorld, anyWorld), (edit, [index, x, y], names) => {
    const layer = edit.map.layers.get(soundLayerAt(edit.map, index));
    if (layer?.type !== 'sounds') return;
    names(`${layer.id}.sources.new`, `${layer.id}.legacy`);
    placeSources(edit, layer.id, copySources(edit.map, layer, [...layer.sources.keys()], { x, y }), {
      x: 0,
      y: 0,
    });
  }),
];
