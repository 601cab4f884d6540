import { groupsInOrder, layerOf, type MapContent } from '../model/document.ts';
import { resolve } from '../model/ids.ts';
import type { TextureLayout } from '../model/pixels.ts';
import type { Dialect, Layer, MapImage, QuadLayer, TileLayer } from '../model/records.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import { ImageTexture, type TextureContext } from './imageTexture.ts';

export type DesignLayer = TileLayer | QuadLayer;

/** A group that moves with less than this share of the camera, in percent, is in view from nearly everywhere. */
const BACKDROP_PARALLAX = 50;

function isDesignLayer(layer: Layer): layer is DesignLayer {
  return layer.type === 'quads' || (layer.type === 'tiles' && layer.kind === 'design');
}

const designLayers = (map: MapContent): DesignLayer[] => [...map.layers.values()].filter(isDesignLayer);

/** What decides an image's pixels. Record ids do not: they repeat from map to map. */
function contentKey(image: MapImage | undefined, dialect: Dialect): unknown {
  if (image?.external) return `${dialect === '0.7'}/${image.format}/${image.name}`;
  return image?.pixels?.bytes;
}

/** The textures of map images, shared by the screen and by snapshots. */
export class ImageStore {
  private readonly context: TextureContext;
  private readonly textures: Record<TextureLayout, Map<unknown, ImageTexture>> = {
    tiles: new Map(),
    whole: new Map(),
  };

  constructor(context: TextureContext) {
    this.context = context;
  }

  /** Does not start loading. */
  textureOf(map: MapContent, layer: DesignLayer): ImageTexture {
    const image = resolve(map.images, layer.image);
    const layout = layer.type === 'tiles' ? 'tiles' : 'whole';
    const key = contentKey(image, map.header.dialect);
    let texture = this.textures[layout].get(key);
    if (!texture) {
      texture = new ImageTexture(this.context, image, map.header.dialect, layout);
      this.textures[layout].set(key, texture);
    }
    return texture;
  }

  /** Takes the texture as far towards complete as it can go now. */
  advance(map: MapContent, texture: ImageTexture, background: boolean): void {
    if (texture.complete) return;
    texture.load(background, () => this.gridsUsing(map, texture));
    texture.upload();
  }

  /**
   * Starts on the backdrops, which any view is likely to show, and fetches the files of the other images.
   * A tileset has to wait for the grids, which tell the tiles that are used.
   */
  prefetch(map: MapContent): void {
    for (const group of groupsInOrder(map)) {
      const isBackdrop = !group.clipped && group.parallax.x < BACKDROP_PARALLAX;
      for (const layer of group.layerIds.map((id) => layerOf(map, id)).filter(isDesignLayer)) {
        const texture = this.textureOf(map, layer);
        if (isBackdrop && layer.type === 'quads') texture.load(true, () => []);
        else texture.fetchFile();
      }
    }
  }

  /** Takes one more of the map's images a step further. False when there is nothing to do for now. */
  loadNext(map: MapContent): boolean {
    const lacking = designLayers(map)
      .map((layer) => this.textureOf(map, layer))
      .filter((texture) => !texture.complete);
    if (lacking.length === 0 || lacking.some((texture) => texture.loading)) return false;
    this.advance(map, lacking[0], true);
    return true;
  }

  missingNames(map: MapContent): string[] {
    const missing = designLayers(map)
      .map((layer) => this.textureOf(map, layer))
      .flatMap(({ missing, image }) => (missing && image ? [image.name] : []));
    return [...new Set(missing)].sort();
  }

  failureMessages(map: MapContent): string[] {
    const messages = designLayers(map).flatMap((layer) => this.textureOf(map, layer).failure?.message ?? []);
    return [...new Set(messages)].sort();
  }

  keepOnly(maps: readonly MapContent[]): void {
    const used = new Set(maps.flatMap((map) => designLayers(map).map((layer) => this.textureOf(map, layer))));
    this.drop((texture) => !used.has(texture));
  }

  /** Images that failed get another try too. */
  forgetArt(): void {
    this.drop(({ image, failure }) => image?.external === true || failure !== null);
  }

  private drop(unwanted: (texture: ImageTexture) => boolean): void {
    for (const textures of Object.values(this.textures)) {
      for (const [key, texture] of textures) {
        if (!unwanted(texture)) continue;
        texture.destroy();
        textures.delete(key);
      }
    }
  }

  private gridsUsing(map: MapContent, texture: ImageTexture): TileGrid[] {
    return designLayers(map)
      .filter((layer) => this.textureOf(map, layer) === texture)
      .flatMap((layer) => map.grids.get(layer.id) ?? []);
  }
}
