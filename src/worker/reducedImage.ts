import { inflatePieces } from '../datafile/index.ts';
import { LIMITS } from '../model/limits.ts';
import { toRgba, type EncodedImage, type Pixels } from '../model/pixels.ts';
import { decodeImage } from './decodeImage.ts';

/** Enough for a thumbnail, and for a picker with 128 pixels a tile. */
const MOST_SHOWN_PIXELS = 2048 * 2048;

/** Writes the mean of each square of `band`, whose height is the side of the squares or less, from `to` on. */
function averageBand(band: Pixels, side: number, target: Uint8Array, to: number): void {
  const { width, height, rgba } = band;
  for (let left = 0; left < width; left += side) {
    const columns = Math.min(side, width - left);
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    for (let y = 0; y < height; y++) {
      for (let at = (y * width + left) * 4, end = at + columns * 4; at < end; at += 4) {
        const weight = rgba[at + 3];
        red += rgba[at] * weight;
        green += rgba[at + 1] * weight;
        blue += rgba[at + 2] * weight;
        alpha += weight;
      }
    }
    target[to++] = red / alpha + 0.5;
    target[to++] = green / alpha + 0.5;
    target[to++] = blue / alpha + 0.5;
    target[to++] = alpha / (columns * height) + 0.5;
  }
}

/** An image for the panels. A large embedded one is reduced as it is inflated, and never held whole. */
export async function reducedImage(image: EncodedImage, mostPixels = MOST_SHOWN_PIXELS): Promise<Pixels> {
  if (image.type === 'png') return decodeImage(image);
  const { width, height, channels, pixels } = image;
  const count = width * height;
  const isSound = width > 0 && count <= LIMITS.embeddedPixels && pixels.size === count * channels;
  if (!isSound || count <= mostPixels) return decodeImage(image);
  const side = 2 ** Math.ceil(Math.log2(count / mostPixels) / 2);
  const size = { width: Math.ceil(width / side), height: Math.ceil(height / side) };
  const rgba = new Uint8Array(size.width * size.height * 4);
  let row = 0;
  for (const samples of inflatePieces(pixels, side * width * channels)) {
    const rows = Math.floor(samples.length / channels / width);
    const band = { width, height: rows, rgba: toRgba(samples, channels, rows * width) };
    averageBand(band, side, rgba, row++ * size.width * 4);
  }
  return { ...size, rgba };
}
