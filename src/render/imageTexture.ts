import {
  SHEET_TILES,
  buildTexture,
  placeholderPixels,
  type MipChain,
  type TextureLayout,
} from '../model/pixels.ts';
import type { Dialect, MapImage } from '../model/records.ts';
import { forEachChunk, type Chunk, type TileGrid } from '../model/tileGrid.ts';
import { describeError } from '../model/words.ts';
import { GpuTexture, type Gpu } from './gpuTexture.ts';
import { embeddedImage, findArt, loadsFromArt } from './imageOrigin.ts';
import type { RenderServices } from './services.ts';
import { SliceTable } from './sliceTable.ts';

/** The game gives images of at least this size no more than six mip levels. */
const LARGE_IMAGE_PIXELS = 1024;
const LARGE_IMAGE_LEVELS = 6;

export interface TextureContext {
  readonly gpu: Gpu;
  readonly services: RenderServices;
  /** Resolves when an upload would not have to wait for the GPU. */
  uploadTurn(): Promise<void>;
  onLoaded(texture: ImageTexture): void;
}

interface Decoded {
  /** Null draws untextured. */
  readonly chain: MipChain | null;
}

const whiteTiles = (tileIds: readonly number[]): MipChain =>
  buildTexture({ width: 16, height: 16, rgba: new Uint8Array(1024).fill(255) }, 'tiles', tileIds);

/** At once where the browser can, or the pixels would bring on a collection of all garbage while the map opens. */
function free({ levels }: MipChain): void {
  for (const { rgba } of levels) (rgba.buffer as { transfer?(length: number): unknown }).transfer?.(0);
}

function markIds(chunk: Chunk, used: Uint8Array): void {
  for (let at = 0; at < chunk.length; at += 4) used[chunk[at]] = 1;
}

/**
 * Null for damage in the map's own data: the damage report names that, and the game draws no texture either.
 * An error loses its class on the way out of a worker, but keeps its name.
 */
function failureOf(image: MapImage, cause: unknown): Error | null {
  if (cause instanceof Error && cause.name === 'DatafileError') return null;
  return new Error(`The image "${image.name}" cannot be drawn. ${describeError(cause)}`, { cause });
}

/** One image in one layout, from its record to the GPU. Decoded pixels are let go once they are there. */
export class ImageTexture {
  readonly slices = new SliceTable();
  readonly image: MapImage | undefined;
  readonly layout: TextureLayout;
  /** Null until loaded, and for quads without a usable image. */
  texture: GpuTexture | null = null;
  /** The external file was not found or is unusable, and the placeholder stands in. */
  missing = false;
  /** Why the image could not be decoded. */
  failure: Error | null = null;
  /** A view has asked for it and is incomplete without it. */
  awaited = false;
  private readonly context: TextureContext;
  private readonly dialect: Dialect;
  private readonly lifetime = new AbortController();
  private decoding = false;
  private decoded: Decoded | null = null;
  private uploaded = false;

  constructor(context: TextureContext, image: MapImage | undefined, dialect: Dialect, layout: TextureLayout) {
    this.context = context;
    this.image = image;
    this.dialect = dialect;
    this.layout = layout;
  }

  get complete(): boolean {
    return (
      this.uploaded &&
      (this.layout === 'whole' || this.texture?.arrayLayerCount === this.slices.pictures.length)
    );
  }

  get loading(): boolean {
    return this.decoding;
  }

  /** Starts decoding, unless that is under way or done. Of a tileset only the tiles placed in `grids` are prepared. */
  load(background: boolean, grids: () => TileGrid[]): void {
    if (this.decoding || this.decoded || this.complete) return;
    const { image } = this;
    if (!image || !(image.external ? loadsFromArt(image, this.dialect) : embeddedImage(image))) {
      this.decoded = { chain: null };
      return;
    }
    // A second load means that someone paints with this image, so it brings every tile.
    if (this.uploaded) this.reserveAllSlices();
    else if (this.layout === 'tiles') this.reserveSlices(grids());
    this.decoding = true;
    void this.decodeOrStandIn(image, background).then(async (chain) => {
      await this.context.uploadTurn();
      if (this.lifetime.signal.aborted) return;
      this.decoding = false;
      this.decoded = { chain };
      this.context.onLoaded(this);
    });
  }

  /** Moves decoded pixels to the GPU. */
  upload(): void {
    if (!this.decoded) return;
    const { chain } = this.decoded;
    this.texture?.destroy();
    if (this.layout === 'tiles') {
      if (!chain) this.reserveAllSlices();
      this.texture = GpuTexture.fromChain(
        this.context.gpu,
        chain ?? whiteTiles(this.slices.pictures),
        'array',
      );
    } else if (chain) {
      const [{ width, height }] = chain.levels;
      const maxLevels = Math.min(width, height) >= LARGE_IMAGE_PIXELS ? LARGE_IMAGE_LEVELS : Infinity;
      this.texture = GpuTexture.fromChain(this.context.gpu, chain, 'repeating', maxLevels);
    }
    if (chain) free(chain);
    this.decoded = null;
    this.uploaded = true;
  }

  /** Asks for an external image's file, so that it is at hand for `load`. */
  fetchFile(): void {
    const { image, dialect } = this;
    // A failure shows when the image is loaded.
    if (image && loadsFromArt(image, dialect))
      findArt(this.context.services, image.name, dialect).catch(() => null);
  }

  reserveAllSlices(): void {
    for (let id = 1; id < SHEET_TILES; id++) this.slices.sliceOf(id);
  }

  destroy(): void {
    this.lifetime.abort();
    this.texture?.destroy();
  }

  private reserveSlices(grids: readonly TileGrid[]): void {
    const used = new Uint8Array(SHEET_TILES);
    for (const grid of grids) forEachChunk(grid, (chunk) => markIds(chunk, used));
    used.forEach((isUsed, id) => isUsed && this.slices.sliceOf(id));
  }

  /** Never rejects, so that the rest of the map is drawn. `failure` tells what went wrong. */
  private async decodeOrStandIn(image: MapImage, background: boolean): Promise<MipChain | null> {
    let chain: MipChain | null = null;
    try {
      chain = await this.decode(image, background);
      this.failure = null;
    } catch (error) {
      this.failure = failureOf(image, error);
    }
    this.missing = image.external && !chain;
    return (
      chain ?? (image.external ? buildTexture(placeholderPixels(), this.layout, this.slices.pictures) : null)
    );
  }

  private async decode(image: MapImage, background: boolean): Promise<MipChain | null> {
    const { services } = this.context;
    const encoded = image.external ? await findArt(services, image.name, this.dialect) : embeddedImage(image);
    const options = { signal: this.lifetime.signal, background, tileIds: [...this.slices.pictures] };
    return encoded && services.decodeTexture(encoded, this.layout, options);
  }
}
