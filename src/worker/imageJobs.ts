import { encode } from 'fast-png';
import { deflatePieces, inflatePieces } from '../datafile/index.ts';
import { sameBytes } from '../model/bytes.ts';
import { dilateBands } from '../model/dilate.ts';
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
import type { Size } from '../model/view.ts';
import { decodePngBands, decodePngExactly, readPngHeader } from '../toolkit/pngFile.ts';
import { decodeImage } from './decodeImage.ts';
import { packBand, pngOfBands, type DrawnBand, type PackedBand } from './pngBand.ts';
import type { JobContext } from './protocol.ts';
import { reducedImage } from './reducedImage.ts';

const MOST_IMPORTED_PIXELS = 8192 * 8192;
const BAND_PIXELS = 2 ** 20;
/** Dilating does some rows of each band twice. */
const FEWEST_BAND_ROWS = 64;

export const imageJobs = {
  async decodeTexture(
    {
      image: given,
      layout,
      tileIds,
    }: { image: EncodedImage | Blob; layout: TextureLayout; tileIds?: readonly number[] },
    context: JobContext,
  ): Promise<MipChain> {
    const image: EncodedImage =
      given instanceof Blob ? { type: 'png', bytes: new Uint8Array(await given.arrayBuffer()) } : given;
    const { width, height } =
      image.type === 'png' ? readPngHeader(image.bytes, LIMITS.embeddedPixels) : image;
    // A thin tileset grows up to sixteenfold when it is fitted to the grid.
    if (Math.max(width, SHEET_COLUMNS) * Math.max(height, SHEET_COLUMNS) > LIMITS.embeddedPixels)
      throw new Error(`An image of ${width}×${height} pixels is too large to draw.`);
    const chain = buildTexture(await decodeImage(image), layout, tileIds);
    context.transfer(...chain.levels.map(({ rgba }) => rgba.buffer));
    return chain;
  },

  async packPng(
    bytes: Uint8Array,
    context?: JobContext,
  ): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>> {
    const header = readPngHeader(bytes, MOST_IMPORTED_PIXELS);
    const { width, height } = header;
    function* bands(): Generator<Pixels> {
      let rows = 0;
      for (const band of decodePngBands(
        bytes,
        header,
        Math.max(Math.ceil(BAND_PIXELS / width), FEWEST_BAND_ROWS),
      )) {
        yield band;
        context?.progress((rows += band.height) / height);
      }
    }
    const pixels = deflatePieces(dilateBands(bands()));
    context?.transfer(pixels.bytes.buffer);
    return { width, height, pixels };
  },

  async packBand(band: DrawnBand, context: JobContext): Promise<PackedBand> {
    const packed = packBand(band);
    context.transfer(packed.chunk.buffer);
    return packed;
  },

  async joinBands(
    { size, bands }: { size: Size; bands: readonly PackedBand[] },
    context: JobContext,
  ): Promise<Uint8Array<ArrayBuffer>[]> {
    context.transfer(...bands.map(({ chunk }) => chunk.buffer));
    return pngOfBands(size, bands);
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
      if (a.size !== b.size) return false;
      const others = inflatePieces(b);
      for (const piece of inflatePieces(a))
        if (!sameBytes(piece, others.next().value as Uint8Array)) return false;
      return others.next().done === true;
    } catch {
      return false;
    }
  },

  async decodeReduced(image: EncodedImage, context: JobContext): Promise<Pixels> {
    const pixels = await reducedImage(image);
    context.transfer(pixels.rgba.buffer);
    return pixels;
  },

  async decodePixels(image: EncodedImage, context: JobContext): Promise<Pixels> {
    const pixels = await decodeImage(image);
    context.transfer(pixels.rgba.buffer);
    return pixels;
  },
};
