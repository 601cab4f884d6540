import { itemsOfType, readDatafile } from '../datafile/index.ts';
import {
  ImageAt,
  InfoAt,
  ItemType,
  ListAt,
  SoundAt,
  TilesAt,
  cellsIndexAt,
  layerShapeOf,
  tileKindOf,
} from '../mapfile/format.ts';
import { idAtPosition } from '../mapfile/fileIds.ts';
import { structureOf } from '../mapfile/read/completeMap.ts';
import { indexMap } from '../mapfile/read/indexMap.ts';
import { groupOfLayer } from '../model/document.ts';
import { groupLabel, layerLabel } from '../model/labels.ts';

export type SizeCategory =
  'images' | 'sounds' | 'tiles' | 'physics' | 'quads' | 'envelopes' | 'info' | 'other';

export interface SizePart {
  readonly label: string;
  readonly category: SizeCategory;
  /** As stored, so after compression. */
  readonly bytes: number;
}

/** Where a file's bytes go, largest first. The parts sum to its size. Inflates no tiles or pixels. */
export function sizeReport(bytes: Uint8Array): SizePart[] {
  const map = structureOf(indexMap(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)));
  const file = readDatafile(bytes);
  const unclaimed = new Map(file.blocks.map((block, index) => [index, block.bytes.length]));
  const parts: SizePart[] = [];
  const claim = (label: string, category: SizeCategory, blockIndices: Iterable<number>): void => {
    let size = 0;
    for (const index of blockIndices) {
      size += unclaimed.get(index) ?? 0;
      unclaimed.delete(index);
    }
    parts.push({ label, category, bytes: size });
  };

  itemsOfType(file, ItemType.image).forEach(({ ints }, position) => {
    const name = map.images.get(idAtPosition('image', position))?.name || position;
    claim(`Image ${name}`, 'images', [ints[ImageAt.name], ints[ImageAt.pixels]]);
  });
  itemsOfType(file, ItemType.sound).forEach(({ ints }, position) => {
    const name = map.sounds.get(idAtPosition('sound', position))?.name || position;
    claim(`Sound ${name}`, 'sounds', [ints[SoundAt.name], ints[SoundAt.data]]);
  });
  itemsOfType(file, ItemType.layer).forEach(({ ints }, position) => {
    const layer = map.layers.get(idAtPosition('layer', position));
    const group = layer && groupOfLayer(map, layer.id);
    const place = group ? ` in ${groupLabel(group, map.header.groupIds.indexOf(group.id))}` : '';
    const label = `Layer ${layer ? layerLabel(layer) : position}${place}`;
    const shape = layerShapeOf(ints);
    if (shape === 'tiles') {
      const category = tileKindOf(ints) === 'design' ? 'tiles' : 'physics';
      claim(label, category, [ints[cellsIndexAt(ints)], ints[TilesAt.tiles]]);
    } else if (shape !== 'unknown') claim(label, shape, [ints[ListAt.records]]);
  });
  const infoBlocks = itemsOfType(file, ItemType.info).flatMap(({ ints }) => [
    ...ints.subarray(InfoAt.texts, InfoAt.end),
  ]);
  claim('Info and settings', 'info', infoBlocks);
  claim('Other data', 'other', [...unclaimed.keys()]);

  const envelopeBytes = [ItemType.envelope, ItemType.points]
    .flatMap((type) => itemsOfType(file, type))
    .reduce((sum, { ints }) => sum + ints.byteLength, 0);
  parts.push({ label: 'Envelopes', category: 'envelopes', bytes: envelopeBytes });
  const counted = parts.reduce((sum, part) => sum + part.bytes, 0);
  parts.push({ label: 'Tables and records', category: 'other', bytes: bytes.length - counted });
  return parts.filter((part) => part.bytes > 0).toSorted((a, b) => b.bytes - a.bytes);
}
