import { readFileSync } from 'node:fs';
import { packBytes, readMap, writeMap } from '../../mapfile/index.ts';
import { layersInOrder, type MapDocument } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { Layer } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { stockMapPath, teeworldsMapPath } from '../corpus.ts';
import { withHeader, withRecord } from '../mapEdits.ts';

const kindOf = (layer: Layer): string => (layer.type === 'tiles' ? layer.kind : layer.type);

/** An excerpt of a real map: one layer of each kind, a few cells and quads, and two tiny images. */
function excerpt(bytes: Uint8Array): Uint8Array {
  let { map }: { map: MapDocument } = readMap(bytes);
  const kept = new Set(new Map(layersInOrder(map).map((layer) => [kindOf(layer), layer.id])).values());
  for (const group of map.groups.values())
    map = withRecord(map, 'groups', group.id, { layerIds: group.layerIds.filter((id) => kept.has(id)) });
  for (const [id, grid] of map.grids) {
    const draft = new GridDraft(emptyGrid(grid.kind, 6, 4));
    draft.copyFrom(grid, { x: grid.width >> 1, y: grid.height >> 1, width: 6, height: 4 }, { x: 0, y: 0 });
    map = withRecord(map, 'grids', id, draft.finish());
  }
  for (const layer of map.layers.values())
    if (layer.type === 'quads') map = withRecord(map, 'layers', layer.id, { quads: layer.quads.slice(0, 2) });
  const pixels = packBytes(Uint8Array.from({ length: 16 * 16 * 4 }, (_, at) => at));
  const { groupIds, imageIds, envelopeIds, soundIds } = map.header;
  map = withRecord(map, 'images', imageIds[0], { width: 16, height: 16, external: false, pixels });
  for (const id of imageIds.slice(1)) map = withRecord(map, 'images', id, { external: true, pixels: null });
  for (const id of soundIds) map = withRecord(map, 'sounds', id, { data: pixels });
  const excerpted = withHeader(map, {
    groupIds: groupIds.filter((id) => map.groups.get(id)?.layerIds.length),
    imageIds: imageIds.slice(0, 2),
    envelopeIds: envelopeIds.slice(0, 2),
    soundIds: soundIds.slice(0, 1),
  });
  return writeMap({ ...excerpted, source: null });
}

export interface Seeds {
  readonly whole: readonly Uint8Array[];
  readonly excerpts: readonly Uint8Array[];
}

export function loadSeeds(): Seeds {
  const ddnet = (name: string): Uint8Array => readFileSync(stockMapPath(`maps/${name}.map`));
  const whole = [ddnet('dm1'), ddnet('ctf1'), ddnet('coverage'), readFileSync(teeworldsMapPath('dm1.map'))];
  return { whole, excerpts: [whole[0], whole[1], whole[3], ddnet('Gold Mine')].map(excerpt) };
}
