import { envelopeOf, groupsInOrder, imageOf, layerOf, soundOf, type MapContent } from '../model/document.ts';
import { groupLabel, layerAssetName, layerLabel } from '../model/labels.ts';
import type { Dialect, Layer, MapInfo } from '../model/records.ts';

export interface LayerSummary {
  readonly name: string;
  /** A tile layer's kind, or else the layer's type. */
  readonly kind: string;
  readonly width?: number;
  readonly height?: number;
  /** Quads or sound sources. */
  readonly count?: number;
  /** The name of its image or sound. */
  readonly asset?: string;
}

/** What a map holds, as plain data for JSON. */
export interface MapSummary {
  readonly dialect: Dialect;
  readonly info: MapInfo;
  readonly settings: readonly string[];
  readonly groups: readonly { readonly name: string; readonly layers: readonly LayerSummary[] }[];
  readonly images: readonly {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly external: boolean;
  }[];
  readonly sounds: readonly { readonly name: string; readonly bytes: number | null }[];
  readonly envelopes: readonly {
    readonly name: string;
    readonly channels: number;
    readonly points: number;
  }[];
}

function summariseLayer(map: MapContent, layer: Layer): LayerSummary {
  const grid = map.grids.get(layer.id);
  return {
    name: layerLabel(layer),
    kind: grid?.kind ?? layer.type,
    width: grid?.width,
    height: grid?.height,
    count:
      layer.type === 'quads'
        ? layer.quads.length
        : layer.type === 'sounds'
          ? layer.sources.length
          : undefined,
    asset: layerAssetName(map, layer),
  };
}

export function summariseMap(map: MapContent): MapSummary {
  const { dialect, info, settings, imageIds, soundIds, envelopeIds } = map.header;
  return {
    dialect,
    info,
    settings,
    groups: groupsInOrder(map).map((group, position) => ({
      name: groupLabel(group, position),
      layers: group.layerIds.map((id) => summariseLayer(map, layerOf(map, id))),
    })),
    images: imageIds
      .map((id) => imageOf(map, id))
      .map(({ name, width, height, external }) => ({ name, width, height, external })),
    sounds: soundIds
      .map((id) => soundOf(map, id))
      .map(({ name, data }) => ({ name, bytes: data?.size ?? null })),
    envelopes: envelopeIds
      .map((id) => envelopeOf(map, id))
      .map(({ name, channels, points }) => ({ name, channels, points: points.length })),
  };
}
