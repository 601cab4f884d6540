import { groupsInOrder, layerOf, type MapContent } from '../model/document.ts';
import { resolve } from '../model/ids.ts';
import type { TextureLayout } from '../model/pixels.ts';
import type { Dialect, Layer, MapImage, QuadLayer, TileLayer } from '../model/records.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import { ImageTexture, type TextureContext } from './imageTexture.ts';

export type DesignLayer = TileLayer | QuadLayer;

/** How many images to decode before it is known what the first view shows. */
const MOST_BACKDROPS = 6;
/** A group with less parallax lies behind the game, and the less it has, the more places it is seen from. */
const GAME_PARALLAX = 100;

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

  /** An image that a view has asked for is still being decoded. */
  get isAwaitingAny(): boolean {
    return Object.values(this.textures).some((textures) =>
      [...textures.values()].some(({ awaited, loading }) => awaited && loading),
    );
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
    const backdrops = groupsInOrder(map)
      .filter(({ parallax }) => parallax.x < GAME_PARALLAX)
      .toSorted((a, b) => Number(a.clipped) - Number(b.clipped) || a.parallax.x - b.parallax.x)
      .flatMap(({ layerIds }) => layerIds.map((id) => layerOf(map, id)))
      .flatMap((layer) =>
        layer.type === 'quads' && layer.quads.length > 0 ? [this.textureOf(map, layer)] : [],
      )
      .filter(({ image }) => image);
    for (const texture of [...new Set(backdrops)].slice(0, MOST_BACKDROPS)) texture.load(true, () => []);
    for (const texture of new Set(designLayers(map).map((layer) => this.textureOf(map, layer))))
      texture.fetchFile();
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
