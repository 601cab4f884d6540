import { cached } from '../../model/cached.ts';
import { groupsInOrder, physicsGrid, type MapDocument } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { groupLabel } from '../../model/labels.ts';
import type { Group } from '../../model/records.ts';
import { sameGrid } from '../../model/tileGrid.ts';
import { counted } from '../../model/words.ts';
import type { AssetChanges } from './assets.ts';
import { surveyOf } from './cells.ts';
import { changed, changedFields, type Difference, type Fields } from './differences.ts';
import {
  changedLayer,
  changedProperties,
  placedLayers,
  wholeLayer,
  type PlacedLayer,
} from './layerChanges.ts';
import { outOfOrder, overlap, pairUp, type Pairing } from './pairing.ts';
import { NO_SEAMS, findSeams, type GridPair, type Seams } from './seams.ts';
import { formKey, shapesOf } from './shapes.ts';

/** Layers that score less than this are one removed and another added. */
const LEAST_LAYER_LIKENESS = 2.4;

const kindOf = ({ layer }: PlacedLayer): string => (layer.type === 'tiles' ? layer.kind : layer.type);

function groupFields({ name, offset, parallax, clipped, clip }: Group): Fields {
  return { name, offset, parallax, clipping: clipped, clip };
}

/** From 0 to 1. */
function groupLikeness(a: Group, b: Group): number {
  const tests = [
    a.name === b.name,
    ...(['parallax', 'offset', 'clip'] as const).map((key) => sameValue(a[key], b[key])),
  ];
  return tests.filter(Boolean).length / tests.length;
}

function sameContent(a: PlacedLayer, b: PlacedLayer): boolean {
  if (kindOf(a) !== kindOf(b)) return false;
  return a.grid && b.grid ? sameGrid(a.grid, b.grid) : sameValue(a.shapeKeys, b.shapeKeys);
}

const featuresOf = cached(({ grid, layer }: PlacedLayer): ReadonlyMap<unknown, unknown> =>
  grid ? surveyOf(grid).landmarks : new Map(shapesOf(layer).map((shape) => [formKey(shape), true])),
);

function layerLikeness(a: PlacedLayer, b: PlacedLayer): number {
  if (kindOf(a) !== kindOf(b)) return 0;
  const assetKey = ({ references }: PlacedLayer): string | undefined =>
    (references.image ?? references.sound)?.key;
  const score =
    (a.layer.type === 'tiles' && a.layer.kind !== 'design' ? LEAST_LAYER_LIKENESS : 0) +
    6 * overlap(featuresOf(a), featuresOf(b)) +
    1.5 * Number(a.layer.name === b.layer.name) +
    Number(assetKey(a) === assetKey(b)) +
    groupLikeness(a.group, b.group) +
    0.5 * Number(a.layer.id === b.layer.id);
  return score >= LEAST_LAYER_LIKENESS ? score : 0;
}

function pairLayers(before: PlacedLayer[], after: PlacedLayer[]): Pairing<PlacedLayer> {
  const isSame = (a: PlacedLayer, b: PlacedLayer): boolean =>
    kindOf(a) === kindOf(b) &&
    a.layer.name === b.layer.name &&
    sameContent(a, b) &&
    changedProperties(a, b).length === 0;
  return pairUp(before, after, [
    // Two states of one open map share the records that no edit touched.
    (a, b) => Number(a.layer === b.layer),
    (a, b) => Number(a.layer.id === b.layer.id && groupLikeness(a.group, b.group) === 1 && isSame(a, b)),
    (a, b) => (isSame(a, b) ? 1 + groupLikeness(a.group, b.group) : 0),
    layerLikeness,
  ]);
}

function pairGroups(before: Group[], after: Group[], layers: Pairing<PlacedLayer>): Pairing<Group> {
  const origins = new Map(after.map((group): [Group, Group[]] => [group, []]));
  for (const [next, old] of layers.partners) origins.get(next.group)?.push(old.group);
  return pairUp(before, after, [
    (a, b) => {
      const shared = origins.get(b)?.filter((origin) => origin === a).length ?? 0;
      const share = shared / Math.max(a.layerIds.length, b.layerIds.length, 1);
      const likeness = groupLikeness(a, b);
      const isNamesake = a.name !== '' && a.name === b.name;
      const isRelated = shared > 0 || likeness === 1 || isNamesake || (a.id === b.id && likeness > 0.5);
      return isRelated ? share + likeness + Number(isNamesake) : 0;
    },
  ]);
}

function seamsOf(before: MapDocument, after: MapDocument, { partners }: Pairing<PlacedLayer>): Seams {
  const [oldGame, newGame] = [physicsGrid(before, 'game'), physicsGrid(after, 'game')];
  const others = [...partners].flatMap(([next, old]): GridPair[] =>
    old.grid && next.grid && next.grid !== newGame ? [[old.grid, next.grid]] : [],
  );
  return oldGame && newGame ? findSeams([[oldGame, newGame], ...others]) : NO_SEAMS;
}

/** Groups and layers, in the second map's order; what was removed comes last. */
export function diffStructure(before: MapDocument, after: MapDocument, assets: AssetChanges): Difference[] {
  const [oldGroups, newGroups] = [groupsInOrder(before), groupsInOrder(after)];
  const newLayers = placedLayers(after, assets.after);
  const layers = pairLayers(placedLayers(before, assets.before), newLayers);
  const groups = pairGroups(oldGroups, newGroups, layers);
  const seams = seamsOf(before, after, layers);
  const oldPositions = newGroups.map((group) =>
    oldGroups.findIndex((old) => old === groups.partners.get(group)),
  );
  const movedGroups = outOfOrder(oldPositions);
  const wholeGroup = (group: Group, position: number, change: 'added' | 'removed'): Difference => ({
    subject: 'group',
    change,
    name: groupLabel(group, position),
    details: [counted(group.layerIds.length, 'layer')],
  });

  const diffGroup = (group: Group, position: number): Difference[] => {
    const old = groups.partners.get(group);
    if (!old) return [wholeGroup(group, position, 'added')];
    const details = changedFields(groupFields(old), groupFields(group));
    if (movedGroups.has(position))
      details.push(`moved from position ${oldPositions[position]} to ${position}`);
    return changed('group', groupLabel(group, position), details);
  };
  const diffLayersOf = (group: Group): Difference[] => {
    const own = newLayers.filter((placed) => placed.group === group);
    const positions = own.map((placed) => {
      const old = layers.partners.get(placed);
      return old && old.group === groups.partners.get(group) ? old.group.layerIds.indexOf(old.layer.id) : -1;
    });
    const moved = outOfOrder(positions);
    return own.flatMap((placed, at) => {
      const old = layers.partners.get(placed);
      if (!old) return [wholeLayer(placed, 'added')];
      if (positions[at] < 0) return changedLayer(old, placed, [`moved from ${old.groupName}`], seams);
      return changedLayer(
        old,
        placed,
        moved.has(at) ? [`moved from position ${positions[at]} to ${at}`] : [],
        seams,
      );
    });
  };
  return [
    ...newGroups.flatMap((group, position) => [...diffGroup(group, position), ...diffLayersOf(group)]),
    ...groups.removed.map((group) => wholeGroup(group, oldGroups.indexOf(group), 'removed')),
    ...layers.removed.map((placed) => wholeLayer(placed, 'removed')),
  ];
}
