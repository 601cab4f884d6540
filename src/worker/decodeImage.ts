import { convertIndexedToRgb, decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { inflateBlock } from '../datafile/zlib.ts';
import { LIMITS } from '../model/limits.ts';
import type { EncodedImage, Pixels } from '../model/pixels.ts';
import { decodePngNatively } from './nativePng.ts';

const PNG_WIDTH_OFFSET = 16;

/** From grey, grey with alpha, RGB or RGBA. */
function toRgba(samples: Uint8Array, channels: number, pixelCount: number): Uint8Array {
  if (channels === 4) {
    return samples.byteOffset % 4 === 0
      ? samples.subarray(0, pixelCount * 4)
      : samples.slice(0, pixelCount * 4);
  }
  const rgba = new Uint8Array(pixelCount * 4);
  const step = channels === 3 ? 1 : 0;
  for (let read = 0, write = 0; write < rgba.length; read += channels) {
    rgba[write++] = samples[read];
    rgba[write++] = samples[read + step];
    rgba[write++] = samples[read + 2 * step];
    rgba[write++] = channels === 2 ? samples[read + 1] : 255;
  }
  return rgba;
}

function eightBitSamples(png: DecodedPng): { samples: Uint8Array; channels: number } {
  const { data, depth, channels, palette } = png;
  if (palette && channels === 1) return { samples: convertIndexedToRgb(png), channels: palette[0].length };
  if (depth === 16) return { samples: Uint8Array.from(data, (sample) => sample >> 8), channels };
  if (depth === 8) return { samples: new Uint8Array(data.buffer, data.byteOffset, data.length), channels };
  const greys = Array.from({ length: 2 ** depth }, (_, level) => [(level * 255) / (2 ** depth - 1)]);
  return { samples: convertIndexedToRgb({ ...png, palette: greys }), channels };
}

/** A PNG without an alpha channel can name one colour as transparent. */
function clearKeyColor(rgba: Uint8Array, key: Uint16Array, depth: number): void {
  const [red, green = red, blue = red] = Array.from(key, (sample) =>
    depth === 16 ? sample >> 8 : (sample * 255) / (2 ** depth - 1),
  );
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === red && rgba[at + 1] === green && rgba[at + 2] === blue) rgba[at + 3] = 0;
  }
}

async function decodePng(bytes: Uint8Array): Promise<Pixels> {
  if (!hasPngSignature(bytes) || bytes.length < PNG_WIDTH_OFFSET + 8)
    throw new Error('The file is not a PNG image.');
  const size = new DataView(bytes.buffer, bytes.byteOffset + PNG_WIDTH_OFFSET, 8);
  const pixelCount = size.getUint32(0) * size.getUint32(4);
  if (pixelCount === 0 || pixelCount > LIMITS.embeddedPixels) {
    throw new Error(`A PNG image must have from 1 to ${LIMITS.embeddedPixels} pixels.`);
  }
  const native = await decodePngNatively(bytes);
  if (native) return native;
  const png = decode(bytes);
  const { samples, channels } = eightBitSamples(png);
  const rgba = toRgba(samples, channels, pixelCount);
  if (png.transparency && !png.palette) clearKeyColor(rgba, png.transparency, png.depth);
  return { width: png.width, height: png.height, rgba };
}

/** Exact pixels, with the colours under transparent ones. */
export async function decodeImage(image: EncodedImage): Promise<Pixels> {
  if (image.type === 'png') return decodePng(image.bytes);
  const { width, height, channels, pixels } = image;
  if (pixels.size < width * height * channels)
    throw new Error('The image holds fewer pixels than its size says.');
  return { width, height, rgba: toRgba(inflateBlock(pixels), channels, width * height) };
}
