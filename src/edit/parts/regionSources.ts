import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { indicesOf, withoutId } from '../../model/members.ts';
import { minus, plus } from '../../model/points.ts';
import type { Envelope, Point, SoundLayer, SoundShape, SoundSource } from '../../model/records.ts';
import { regionBounds, type Region } from '../../model/region.ts';
import type { GroupPlacement, Size } from '../../model/view.ts';
import { editSources } from '../sounds.ts';
import { turnSize, type Turn } from '../tiles/orientation.ts';
import type { Transaction } from '../transaction.ts';
import { adoptEnvelopes, envelopesIn } from './adoptAssets.ts';
import { originOf, type LayerOrigin } from './layerOrigin.ts';
import { bestPairs, likeness, sameSound } from './likeness.ts';
import { cornerIn, indicesInRegion, layersInFrame, turnInPart, type Riders } from './partFrame.ts';

/** One layer's copied sound sources with their envelopes. In a part they are placed from its top-left corner. */
export interface CopiedSources {
  readonly origin: LayerOrigin;
  readonly sources: readonly SoundSource[];
  readonly envelopes: readonly Envelope[];
}

export function copySources(
  map: MapContent,
  layer: SoundLayer,
  indices: readonly number[],
  corner: Point,
): CopiedSources {
  const sources = indices
    .map((at) => withoutId(layer.sources[at]))
    .map((source) => ({ ...source, position: minus(source.position, corner) }));
  const uses = sources.flatMap((source) => [source.positionEnvelope, source.volumeEnvelope]);
  return { origin: originOf(map, layer), sources, envelopes: envelopesIn(map, uses) };
}

export function placeSources(
  edit: Transaction,
  layerId: LayerId,
  { sources, envelopes }: CopiedSources,
  corner: Point,
): void {
  const adopted = adoptEnvelopes(edit, envelopes);
  const placed = sources.map((source) => ({
    ...source,
    position: plus(source.position, corner),
    positionEnvelope: adopted(source.positionEnvelope),
    volumeEnvelope: adopted(source.volumeEnvelope),
  }));
  editSources(edit, layerId, (own) => [...own, ...placed]);
}

/** Legacy layers are passed over: the game does not play them, and would once they were copied or added to. */
export function soundLayersMovingWith(
  map: MapContent,
  frame: GroupPlacement,
  skippedIds?: ReadonlySet<string>,
): SoundLayer[] {
  return layersInFrame(map, frame, skippedIds).filter(
    (layer): layer is SoundLayer => layer.type === 'sounds' && !layer.legacy,
  );
}

/** The sources whose centres lie in a region of a group's tiles. Floating tiles have only their riders. */
export function sourcesInRegion(
  map: MapContent,
  frame: GroupPlacement,
  region: Region,
  skippedIds: ReadonlySet<string>,
  riders?: Riders,
): { layer: SoundLayer; indices: number[]; copy: CopiedSources }[] {
  const bounds = regionBounds(region);
  if (!bounds) return [];
  return soundLayersMovingWith(map, frame, skippedIds).flatMap((layer) => {
    const centers = layer.sources.map(({ position }) => position);
    const riding = riders?.get(layer.id);
    const indices = riding
      ? indicesOf(layer.sources, riding)
      : indicesInRegion(map, layer.id, frame, region, centers);
    if (indices.length === 0) return [];
    return [
      { layer, indices, copy: copySources(map, layer, indices, cornerIn(map, layer.id, frame, bounds)) },
    ];
  });
}

export const turnShape = (shape: SoundShape, turn: Turn): SoundShape =>
  shape.type === 'circle' ? shape : { ...shape, ...turnSize(shape, turn) };

export function turnRegionSources(piece: CopiedSources, sizeTiles: Size, turn: Turn): CopiedSources {
  const move = turnInPart(sizeTiles, turn);
  return {
    ...piece,
    sources: piece.sources.map(({ position, shape, ...fields }) => ({
      ...fields,
      position: move(position),
      shape: turnShape(shape, turn),
    })),
  };
}

/** For each piece the likest layer that has its sound, if there is one. */
export function layersForSources(
  map: MapContent,
  pieces: readonly CopiedSources[],
  frame: GroupPlacement,
): (LayerId | null)[] {
  const layers = pieces.length > 0 ? soundLayersMovingWith(map, frame) : [];
  const owns = layers.map((layer) => ({ id: layer.id, ...originOf(map, layer) }));
  const pairs = bestPairs(pieces, owns, ({ origin }, own) =>
    sameSound(origin, own) ? likeness(origin, own) : null,
  );
  return pieces.map((piece) => pairs.get(piece)?.id ?? null);
}
