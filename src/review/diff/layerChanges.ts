import { cached } from '../../model/cached.ts';
import { groupsInOrder, layerOf, type MapDocument } from '../../model/document.ts';
import type { Ref } from '../../model/ids.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../model/labels.ts';
import type { Group, Layer } from '../../model/records.ts';
import { regionArea } from '../../model/region.ts';
import { emptyGrid, type TileGrid } from '../../model/tileGrid.ts';
import { counted } from '../../model/words.ts';
import type { Targets } from './assets.ts';
import { changedCells, diffCells, surveyOf, type CellChanges } from './cells.ts';
import { changedFields, type Difference, type Fields } from './differences.ts';
import { describeSeams, seamsWithin, spliced, type GridPair, type Seams } from './seams.ts';
import { diffShapes, keysOfShapes, type KeyedLayer } from './shapes.ts';
import { unknownLayerData } from './unknownItems.ts';

/** A layer with all that comparing it needs from its map. */
export interface PlacedLayer extends KeyedLayer {
  readonly group: Group;
  readonly groupName: string;
  readonly name: string;
  readonly grid: TileGrid | undefined;
  readonly unknownData: string;
  readonly references: Readonly<Record<string, ReturnType<Targets>>>;
}

function referencesOf(layer: Layer): Record<string, Ref<string>> {
  if (layer.type === 'sounds') return { sound: layer.sound };
  if (layer.type === 'quads') return { image: layer.image };
  return layer.type === 'tiles'
    ? { image: layer.image, 'colour envelope': layer.colorEnvelope.envelope }
    : {};
}

export function placedLayers(map: MapDocument, targets: Targets): PlacedLayer[] {
  return groupsInOrder(map).flatMap((group, position) =>
    group.layerIds.map((id) => {
      const layer = layerOf(map, id);
      const [groupName, asset] = [groupLabel(group, position), layerAssetName(map, layer)];
      return {
        layer,
        group,
        groupName,
        name: `${groupName} / ${layerLabel(layer)}${asset ? ` (${asset})` : ''}`,
        grid: map.grids.get(id),
        shapeKeys: keysOfShapes(layer, targets),
        unknownData: layer.type === 'unknown' ? unknownLayerData(map, id) : '',
        references: Object.fromEntries(
          Object.entries(referencesOf(layer)).map(([role, ref]) => [role, targets(ref)]),
        ),
      };
    }),
  );
}

function fieldsOf({ layer, grid }: PlacedLayer): Fields {
  const common = { name: layer.name, detail: layer.detail };
  if (layer.type === 'sounds') return { ...common, 'old format': layer.legacy };
  if (layer.type !== 'tiles') return common;
  return {
    ...common,
    name: layer.kind === 'design' ? layer.name : '',
    size: [grid?.width, grid?.height],
    colour: layer.color,
    'colour envelope offset': layer.colorEnvelope.offsetMs,
    'automapper rule': layer.automapper?.config ?? -1,
    'automapper seed': layer.automapper?.seed ?? 0,
    'automatic mapping': layer.automapper?.automatic ?? false,
    'automapper reference': layer.aids?.referenceId ?? 'none',
    'live game tile': layer.aids?.liveTileId ?? 'none',
  };
}

export function changedProperties(before: PlacedLayer, after: PlacedLayer): string[] {
  const details = changedFields(fieldsOf(before), fieldsOf(after));
  for (const [role, { key, label }] of Object.entries(after.references)) {
    const old = before.references[role];
    if (old.key !== key) details.push(`${role} ${old.label} → ${label}`);
  }
  if (before.unknownData !== after.unknownData) details.push('data differs');
  return details;
}

export function wholeLayer(placed: PlacedLayer, change: 'added' | 'removed'): Difference {
  const { grid, name, layer } = placed;
  const head = { subject: 'layer', change, name, layerId: layer.id } as const;
  if (!grid)
    return {
      ...head,
      ...(change === 'added' ? diffShapes(undefined, placed) : diffShapes(placed, undefined)),
    };
  const cells = changedCells(emptyGrid(grid.kind, grid.width, grid.height), grid);
  return { ...head, cells, details: [`${grid.width} × ${grid.height}`, counted(regionArea(cells), 'tile')] };
}

const changesInPlace = cached((before: TileGrid) => cached((after: TileGrid) => changedCells(before, after)));

/** Reads the layer as cut at the map's seams, unless a plain shift leaves fewer cells to explain. */
function changedTiles(grids: GridPair, mapSeams: Seams): CellChanges & { seams?: Seams; details: string[] } {
  const [before, after] = grids;
  const seams = seamsWithin(mapSeams, grids);
  if (seams) {
    const cut = spliced(before, seams);
    const cells = changesInPlace(cut)(after);
    const lost = surveyOf(before).tileCount - surveyOf(cut).tileCount;
    const unexplained = regionArea(cells) + lost;
    if (cells.size === 0 || unexplained <= regionArea(diffCells(before, after).cells)) {
      const losses = lost > 0 ? [`${counted(lost, 'tile')} deleted with them`] : [];
      return { cells, seams, details: [...describeSeams(seams), ...losses] };
    }
  }
  const { cells, shiftTiles } = diffCells(before, after);
  const details = shiftTiles ? [`content shifted by (${shiftTiles.x}, ${shiftTiles.y})`] : [];
  return { cells, shiftTiles, details };
}

export function changedLayer(
  before: PlacedLayer,
  after: PlacedLayer,
  moves: readonly string[],
  mapSeams: Seams,
): Difference[] {
  const details = [...moves, ...changedProperties(before, after)];
  const head = { subject: 'layer', change: 'changed', name: after.name, layerId: after.layer.id } as const;
  if (before.grid && after.grid) {
    const tiles = changedTiles([before.grid, after.grid], mapSeams);
    const { cells } = tiles;
    details.push(...tiles.details);
    if (cells.size > 0) details.push(`${counted(regionArea(cells), 'cell')} changed`);
    return details.length > 0 ? [{ ...head, ...tiles, details }] : [];
  }
  const { shapes, details: counts } = diffShapes(before, after);
  details.push(...counts);
  return details.length > 0 ? [{ ...head, details, shapes }] : [];
}
