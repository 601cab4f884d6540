import { makeCell, type Cell } from '../model/cells.ts';
import { gridOf, groupOf, type MapDocument } from '../model/document.ts';
import { GridDraft } from '../model/gridDraft.ts';
import type { GroupId, LayerId } from '../model/ids.ts';
import type { Layer, MapHeader } from '../model/records.ts';
import type { TileGrid } from '../model/tileGrid.ts';

// Edits made straight on the model, for tests of the folders that lie below `edit/`.

type Table = 'groups' | 'layers' | 'grids' | 'images' | 'envelopes' | 'sounds';
type ValueIn<Name extends Table> = NonNullable<ReturnType<MapDocument[Name]['get']>>;

/** Changes the given fields of a record, or adds it if the id is new. */
export function withRecord<Name extends Table>(
  map: MapDocument,
  table: Name,
  id: string,
  fields: Partial<ValueIn<Name>>,
): MapDocument {
  const records = new Map<string, object>(map[table]);
  return { ...map, [table]: records.set(id, { ...records.get(id), ...fields }) };
}

export function withHeader(map: MapDocument, fields: Partial<MapHeader>): MapDocument {
  return { ...map, header: { ...map.header, ...fields } };
}

export function withCell(
  map: MapDocument,
  layerId: LayerId,
  x: number,
  y: number,
  cell: Partial<Cell>,
): MapDocument {
  const draft = new GridDraft(gridOf(map, layerId));
  draft.set(x, y, makeCell(cell));
  return withRecord(map, 'grids', layerId, draft.finish());
}

/** Puts the layer first in its group, so that every later one moves. */
export function withLayer(map: MapDocument, groupId: GroupId, layer: Layer, grid?: TileGrid): MapDocument {
  const listed = withRecord(map, 'groups', groupId, {
    layerIds: [layer.id, ...groupOf(map, groupId).layerIds],
  });
  const added = withRecord(listed, 'layers', layer.id, layer);
  return grid ? withRecord(added, 'grids', layer.id, grid) : added;
}
