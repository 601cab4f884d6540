import { cached } from './cached.ts';
import { layersInOrder, type MapContent } from './document.ts';
import type { EnvelopeId, ImageId, Ref, SoundId } from './ids.ts';
import type { EnvelopeUse, Layer } from './records.ts';

export type AssetId = ImageId | SoundId | EnvelopeId;

/** Gives the reference to use instead. It must be of the same kind. */
export type Redirect = <Id extends AssetId>(ref: Ref<Id>) => Ref<Id>;

function mapKeeping<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

function withFields<Value extends object>(value: Value, fields: Partial<Value>): Value {
  return Object.entries(fields).every(([name, field]) => value[name as keyof Value] === field)
    ? value
    : { ...value, ...fields };
}

/** The one place that knows every reference a layer holds. What is not redirected keeps its identity. */
export function redirectLayer(layer: Layer, redirect: Redirect): Layer {
  const via = (use: EnvelopeUse): EnvelopeUse => withFields(use, { envelope: redirect(use.envelope) });
  switch (layer.type) {
    case 'tiles':
      return withFields(layer, { image: redirect(layer.image), colorEnvelope: via(layer.colorEnvelope) });
    case 'quads':
      return withFields(layer, {
        image: redirect(layer.image),
        quads: mapKeeping(layer.quads, (quad) =>
          withFields(quad, {
            positionEnvelope: via(quad.positionEnvelope),
            colorEnvelope: via(quad.colorEnvelope),
          }),
        ),
      });
    case 'sounds':
      return withFields(layer, {
        sound: redirect(layer.sound),
        sources: mapKeeping(layer.sources, (source) =>
          withFields(source, {
            positionEnvelope: via(source.positionEnvelope),
            volumeEnvelope: via(source.volumeEnvelope),
          }),
        ),
      });
    case 'unknown':
      return layer;
  }
}

/** How often a layer refers to each image, sound and envelope. */
export const referencesOf = cached((layer: Layer): ReadonlyMap<AssetId, number> => {
  const counts = new Map<AssetId, number>();
  redirectLayer(layer, (ref) => {
    if (typeof ref === 'string') counts.set(ref, (counts.get(ref) ?? 0) + 1);
    return ref;
  });
  return counts;
});

/** The layers that refer to an asset, in map order. */
export function usersOf(map: MapContent, id: AssetId): Layer[] {
  return layersInOrder(map).filter((layer) => referencesOf(layer).has(id));
}

/** Layers in no group count too, since they are saved. */
export function usedAssetIds(map: Pick<MapContent, 'layers'>): Set<AssetId> {
  return new Set([...map.layers.values()].flatMap((layer) => [...referencesOf(layer).keys()]));
}

/** What a map cannot do without. If it has sounds but no sound layer, its server plays them by their numbers. */
export function neededAssetIds(map: Pick<MapContent, 'layers' | 'sounds'>): Set<AssetId> {
  return new Set([...usedAssetIds(map), ...(hasSoundLayer(map) ? [] : map.sounds.keys())]);
}

export function hasSoundLayer(map: Pick<MapContent, 'layers'>): boolean {
  return [...map.layers.values()].some(({ type }) => type === 'sounds');
}
