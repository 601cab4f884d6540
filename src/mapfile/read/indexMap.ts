import { UUID_INDEX_TYPE, itemsOfType, type Datafile } from '../../datafile/index.ts';
import type { MapContent } from '../../model/document.ts';
import type { Group } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { idAtPosition, positionOfId } from '../fileIds.ts';
import { ItemType } from '../format.ts';
import { readAids } from '../layerAids.ts';
import type { MapWarning } from '../problems.ts';
import { readImages, readSounds } from './assets.ts';
import { openContainer } from './container.ts';
import { readEnvelopes } from './envelopes.ts';
import { readAutomappers, readGroups } from './groups.ts';
import { readInfo } from './info.ts';
import { checkLayerLimits, readLayer, type LayerBulk, type LayerItem } from './layers.ts';
import { subjectOf, warn, type Reading } from './reading.ts';

/** A map read up to its cells and quads. Everything packed is a view into `bytes`. */
export interface MapIndex extends LayerBulk {
  readonly bytes: Uint8Array;
  readonly content: MapContent;
  readonly warnings: readonly MapWarning[];
}

function tableOf<Value extends { readonly id: string }>(records: readonly Value[]): Map<Value['id'], Value> {
  return new Map(records.map((record) => [record.id, record]));
}

function idsOfType<Prefix extends 'image' | 'envelope' | 'sound'>(
  file: Datafile,
  prefix: Prefix,
): `${Prefix}:${string}`[] {
  return itemsOfType(file, ItemType[prefix]).map((_, position) => idAtPosition(prefix, position));
}

function listLayers(reading: Reading, groups: readonly Group[]): LayerItem[] {
  const items = itemsOfType(reading.file, ItemType.layer);
  const automappers = readAutomappers(reading.file, groups);
  const aids = readAids(reading.file, groups);
  const ids = new Set(groups.flatMap((group) => group.layerIds));
  items.forEach((_, position) => {
    const id = idAtPosition('layer', position);
    if (ids.has(id)) return;
    ids.add(id);
    warn(
      reading,
      subjectOf('Layer', position, id),
      'bad-structure',
      'is in no group. It is not shown, but stays in the file.',
    );
  });
  return [...ids].map((id) => {
    const position = positionOfId(id) ?? 0;
    return {
      id,
      position,
      ints: items[position].ints,
      automapper: automappers.get(id) ?? null,
      aids: aids.get(id),
    };
  });
}

function hasRepeatedIds(file: Datafile): boolean {
  const keys = file.items
    .filter(({ type }) => type !== UUID_INDEX_TYPE)
    .map(({ type, id }) => (type << 16) | id);
  return new Set(keys).size < keys.length;
}

export function indexMap(given: Uint8Array): MapIndex {
  const { bytes, file, warnings } = openContainer(given);
  const assetIds = {
    imageIds: idsOfType(file, 'image'),
    envelopeIds: idsOfType(file, 'envelope'),
    soundIds: idsOfType(file, 'sound'),
  };
  const reading: Reading = { file, ...assetIds, warnings };
  const groups = readGroups(reading, itemsOfType(file, ItemType.layer).length);
  const layerItems = listLayers(reading, groups);
  checkLayerLimits(reading, layerItems);
  const images = tableOf(readImages(reading));
  const bulk: LayerBulk = { tiles: [], quadInts: new Map() };
  const content: MapContent = {
    header: { ...readInfo(reading), groupIds: groups.map((group) => group.id), ...assetIds },
    groups: tableOf(groups),
    layers: tableOf(layerItems.map((item) => readLayer(reading, item, bulk))),
    grids: new Map(
      bulk.tiles.map(({ layerId, kind, width, height }) => [layerId, emptyGrid(kind, width, height)]),
    ),
    images,
    envelopes: tableOf(readEnvelopes(reading)),
    sounds: tableOf(readSounds(reading)),
  };
  const subject = { label: 'The map' };
  if (hasRepeatedIds(file))
    warn(reading, subject, 'bad-structure', 'repeats item ids, so DDNet 20.1 refuses it.');
  if (!bulk.tiles.some(({ kind }) => kind === 'game'))
    warn(reading, subject, 'bad-structure', 'has no game layer, so it cannot be played.');
  return { bytes, content, ...bulk, warnings: reading.warnings };
}
