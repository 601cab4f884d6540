import { encode } from 'fast-png';
import { packBytes, unpackBytes } from '../mapfile/packedBytes.ts';
import { sameBytes } from '../model/bytes.ts';
import { dilate } from '../model/dilate.ts';
import { LIMITS } from '../model/limits.ts';
import {
  SHEET_COLUMNS,
  buildTexture,
  type EncodedImage,
  type MipChain,
  type Pixels,
  type TextureLayout,
} from '../model/pixels.ts';
import type { MapImage, PackedBytes } from '../model/records.ts';
import { decodePngExactly, readPngHeader } from '../toolkit/pngFile.ts';
import { decodeImage } from './decodeImage.ts';
import type { JobContext } from './protocol.ts';

const MOST_IMPORTED_PIXELS = 8192 * 8192;

export const imageJobs = {
  async decodeTexture(
    { image, layout, tileIds }: { image: EncodedImage; layout: TextureLayout; tileIds?: readonly number[] },
    context: JobContext,
  ): Promise<MipChain> {
    const { width, height } =
      image.type === 'png' ? readPngHeader(image.bytes, LIMITS.embeddedPixels) : image;
    // A thin tileset grows up to sixteenfold when it is fitted to the grid.
    if (Math.max(width, SHEET_COLUMNS) * Math.max(height, SHEET_COLUMNS) > LIMITS.embeddedPixels)
      throw new Error(`An image of ${width}×${height} pixels is too large to draw.`);
    const chain = buildTexture(await decodeImage(image), layout, tileIds);
    context.transfer(...chain.levels.map(({ rgba }) => rgba.buffer));
    return chain;
  },

  async packPng(bytes: Uint8Array): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>> {
    const { width, height, rgba } = dilate(
      decodePngExactly(bytes, readPngHeader(bytes, MOST_IMPORTED_PIXELS)),
    );
    return { width, height, pixels: packBytes(rgba) };
  },

  async readPng({ bytes, mostPixels }: { bytes: Uint8Array; mostPixels: number }): Promise<Pixels> {
    return decodePngExactly(bytes, readPngHeader(bytes, mostPixels));
  },

  async encodePng(image: EncodedImage): Promise<Uint8Array> {
    const { width, height, rgba } = await decodeImage(image);
    return encode({ width, height, data: rgba });
  },

  /** Damaged data equals nothing. */
  async sameContent([a, b]: readonly [PackedBytes, PackedBytes]): Promise<boolean> {
    try {
      return sameBytes(unpackBytes(a), unpackBytes(b));
    } catch {
      return false;
    }
  },

  async decodePixels(image: EncodedImage, context: JobContext): Promise<Pixels> {
    const pixels = await decodeImage(image);
    context.transfer(pixels.rgba.buffer);
    return pixels;
  },
};
