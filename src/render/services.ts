import type { EncodedImage, MipChain, Pixels, TextureLayout } from '../model/pixels.ts';
import type { Size } from '../model/view.ts';

export interface DecodeOptions {
  readonly signal?: AbortSignal;
  /** Nothing on screen is waiting for the result. */
  readonly background?: boolean;
  /** The tiles that a tileset's slices are to hold, in order. Default: all. */
  readonly tileIds?: readonly number[];
}

export interface PictureControls {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** What drawing needs from the platform. */
export interface RenderServices {
  /** A file of the game's art, such as `mapres/grass_main.png`: the same Blob until the file is replaced. */
  artFile(path: string): Promise<Blob | null>;
  /** A Blob is a PNG file. */
  decodeTexture(
    image: EncodedImage | Blob,
    layout: TextureLayout,
    options?: DecodeOptions,
  ): Promise<MipChain>;
  decodePicture(image: EncodedImage): Promise<ImageBitmap>;
  /** Bands come from the top down. Each is a row of pieces, whose own rows run from the bottom. */
  writePng(size: Size, bands: AsyncIterable<readonly Pixels[]>, controls: PictureControls): Promise<Blob>;
  /** Runs a step in the page's frame loop, and returns a function that takes it back. */
  inNextFrame(draw: () => void): () => void;
}
