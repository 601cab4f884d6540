import { inflateBlock, inflateStart } from '../datafile/zlib.ts';
import { LIMITS } from '../model/limits.ts';
import { toRgba, type EncodedImage, type Pixels } from '../model/pixels.ts';
import { decodePngExactly, readPngHeader } from '../toolkit/pngFile.ts';
import { decodePngNatively } from './nativePng.ts';

const TOO_FEW_PIXELS = 'The image holds fewer pixels than its size says.';

async function decodePng(bytes: Uint8Array): Promise<Pixels> {
  const header = readPngHeader(bytes, LIMITS.embeddedPixels);
  return (header.depth === 16 ? null : await decodePngNatively(bytes)) ?? decodePngExactly(bytes, header);
}

/** Exact pixels, with the colours under transparent ones. */
export async function decodeImage(image: EncodedImage): Promise<Pixels> {
  if (image.type === 'png') return decodePng(image.bytes);
  const { width, height, channels, pixels } = image;
  if (width <= 0 || height <= 0 || width * height > LIMITS.embeddedPixels)
    throw new Error(`An image cannot be ${width}×${height} pixels.`);
  const neededBytes = width * height * channels;
  if (pixels.size < neededBytes) throw new Error(TOO_FEW_PIXELS);
  // A block may declare gigabytes for a small image.
  const samples =
    pixels.size === neededBytes ? inflateBlock(pixels) : inflateStart(pixels, neededBytes).bytes;
  if (samples.length < neededBytes) throw new Error(TOO_FEW_PIXELS);
  return { width, height, rgba: toRgba(samples, channels, width * height) };
}
