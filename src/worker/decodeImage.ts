import { inflateBlock } from '../datafile/zlib.ts';
import { LIMITS } from '../model/limits.ts';
import type { EncodedImage, Pixels } from '../model/pixels.ts';
import { decodePngNatively } from './nativePng.ts';
import { decodePngExactly, readPngHeader } from './pngFile.ts';

function toRgba(samples: Uint8Array, channels: 3 | 4, pixelCount: number): Uint8Array {
  if (channels === 4) {
    return samples.byteOffset % 4 === 0
      ? samples.subarray(0, pixelCount * 4)
      : samples.slice(0, pixelCount * 4);
  }
  const rgba = new Uint8Array(pixelCount * 4);
  for (let read = 0, write = 0; write < rgba.length; read += channels) {
    rgba[write++] = samples[read];
    rgba[write++] = samples[read + 1];
    rgba[write++] = samples[read + 2];
    rgba[write++] = 255;
  }
  return rgba;
}

async function decodePng(bytes: Uint8Array): Promise<Pixels> {
  const header = readPngHeader(bytes, LIMITS.embeddedPixels);
  return (header.depth === 16 ? null : await decodePngNatively(bytes)) ?? decodePngExactly(bytes, header);
}

/** Exact pixels, with the colours under transparent ones. */
export async function decodeImage(image: EncodedImage): Promise<Pixels> {
  if (image.type === 'png') return decodePng(image.bytes);
  const { width, height, channels, pixels } = image;
  if (pixels.size < width * height * channels)
    throw new Error('The image holds fewer pixels than its size says.');
  return { width, height, rgba: toRgba(inflateBlock(pixels), channels, width * height) };
}
