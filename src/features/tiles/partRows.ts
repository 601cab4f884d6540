import { findImage, findSound, imageObstacle, soundObstacle } from '../../edit/parts/adoptAssets.ts';
import { originOf, type LayerOrigin } from '../../edit/parts/layerOrigin.ts';
import { sameImage, sameSound } from '../../edit/parts/likeness.ts';
import {
  boundPieces,
  canBeAdded,
  isFilled,
  reasonToLeaveOut,
  type Target,
  type Targets,
} from '../../edit/parts/part.ts';
import { planSettings } from '../../edit/parts/partSettings.ts';
import { soundLayersMovingWith } from '../../edit/parts/regionSources.ts';
import { layersMovingWith } from '../../edit/quads/regionQuads.ts';
import { fitsKind } from '../../edit/tiles/pairing.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { groupOfLayer, layersInOrder, physicsLayer, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { groupLabel, layerAssetName, layerLabel } from '../../model/labels.ts';
import { KIND_NAMES } from '../../model/newRecords.ts';
import type { Layer } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { frameOf, landingOf, type HeldPart } from './brushPairing.ts';

/** One of a part's layers, and where it goes. */
export interface PartRow {
  readonly list: keyof Targets;
  readonly index: number;
  readonly name: string;
  readonly assetName?: string;
  readonly target: LayerId | 'new' | null;
  readonly layers: readonly { readonly id: LayerId; readonly label: string }[];
  readonly canBeAdded: boolean;
  readonly warning?: string;
}

function describeLayer(map: MapContent, layer: Layer): string {
  if (layer.type === 'tiles' && layer.kind !== 'design') return layerLabel(layer);
  const group = groupOfLayer(map, layer.id);
  const place = group && groupLabel(group, map.header.groupIds.indexOf(group.id));
  return [layerLabel(layer), layerAssetName(map, layer), place].filter(Boolean).join(' · ');
}

/** Layers that read alike are numbered in map order. */
function choicesOf(map: MapContent, layers: readonly Layer[]): PartRow['layers'] {
  const labels = layers.map((layer) => describeLayer(map, layer));
  return layers.map(({ id }, at) => {
    const earlier = labels.slice(0, at).filter((label) => label === labels[at]).length;
    return { id, label: earlier > 0 ? `${labels[at]} (${earlier + 1})` : labels[at] };
  });
}

function warningFor(map: MapContent, origin: LayerOrigin | undefined, target: Target): string | undefined {
  if (!origin || !target) return undefined;
  const layer = map.layers.get(target);
  if (layer?.type === 'tiles' || layer?.type === 'quads')
    return sameImage(origin, originOf(map, layer)) ? undefined : 'That layer has another image.';
  if (layer?.type === 'sounds')
    return sameSound(origin, originOf(map, layer)) ? undefined : 'That layer has another sound.';
  if (origin.sound && !findSound(map, origin.sound)) return soundObstacle(map, origin.sound) ?? undefined;
  return (origin.image && !findImage(map, origin.image) && imageObstacle(map, origin.image)) || undefined;
}

/** Pieces of air are listed only where they would erase something. */
export function rowsOf(tab: MapTab, part: HeldPart, withQuads: boolean): PartRow[] {
  const { map } = tab;
  const { targets } = landingOf(tab, part, withQuads);
  const shown = (target: Target): PartRow['target'] => target && (map.layers.has(target) ? target : 'new');
  const tileLayers = layersInOrder(map).filter((layer) => layer.type === 'tiles');
  const pieces = part.pieces.flatMap((piece, index): PartRow[] => {
    const [{ kind }, target] = [piece.grid, targets.pieces[index]];
    if (!target && !isFilled(piece)) return [];
    return [
      {
        list: 'pieces',
        index,
        name: (kind === 'design' && piece.name) || KIND_NAMES[kind],
        assetName: piece.origin?.image?.name,
        target: shown(target),
        layers: choicesOf(
          map,
          tileLayers.filter((layer) => fitsKind(kind, layer.kind)),
        ),
        canBeAdded: canBeAdded(piece) && (kind === 'design' || !physicsLayer(map, kind)),
        warning: target
          ? warningFor(map, isFilled(piece) ? piece.origin : undefined, target)
          : reasonToLeaveOut(part, piece),
      },
    ];
  });
  const otherRows = (list: 'quads' | 'sounds', plainName: string, layers: readonly Layer[]): PartRow[] =>
    (part[list] ?? []).map(({ origin }, index) => ({
      list,
      index,
      name: origin.name || plainName,
      assetName: (origin.image ?? origin.sound)?.name,
      target: shown(targets[list][index]),
      layers: choicesOf(map, layers),
      canBeAdded: true,
      warning: warningFor(map, origin, targets[list][index]),
    }));
  if (!withQuads) return pieces;
  return [
    ...pieces,
    ...otherRows('quads', 'Quads', layersMovingWith(map, frameOf(tab))),
    ...otherRows('sounds', 'Sounds', soundLayersMovingWith(map, frameOf(tab))),
  ];
}

function adds(noun: string, names: readonly string[]): string[] {
  const distinct = [...new Set(names)];
  return names.length > 0 ? [`Adds ${counted(distinct.length, noun)}: ${distinct.join(', ')}.`] : [];
}

/** What a click adds or changes besides tiles, quads and layers, a sentence each. */
export function consequencesOf(tab: MapTab, part: HeldPart, withQuads: boolean): string[] {
  const { map } = tab;
  const { targets, isAtHome } = landingOf(tab, part, withQuads);
  const pieces = boundPieces(part, targets);
  const quads = (part.quads ?? []).map(({ origin }, at) => ({ origin, layerId: targets.quads[at] }));
  const images = [...pieces, ...quads].flatMap(({ origin, layerId }) => {
    const image = layerId && !map.layers.has(layerId) && origin?.image;
    return image && !findImage(map, image) && !imageObstacle(map, image) ? [image.name] : [];
  });
  const sounds = (part.sounds ?? []).flatMap(({ origin }, at) => {
    const layerId = targets.sounds[at];
    const sound = layerId && !map.layers.has(layerId) && origin.sound;
    return sound && !findSound(map, sound) && !soundObstacle(map, sound) ? [sound.name] : [];
  });
  const plan = part.settings && planSettings(map, { ...part, pieces }, part.settings, isAtHome);
  return [
    ...adds('image', images),
    ...adds('sound', sounds),
    ...(plan?.lines.length ? [`Adds ${counted(plan.lines.length, 'server setting')}.`] : []),
    ...Array.from(
      plan?.movedZones ?? [],
      ([from, to]) => `Tune zone ${from} becomes ${to}, as ${from} is another zone here.`,
    ),
  ];
}
