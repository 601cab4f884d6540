import { packBytes } from '../mapfile/packedBytes.ts';
import {
  buildTexture,
  type EncodedImage,
  type MipChain,
  type Pixels,
  type TextureLayout,
} from '../model/pixels.ts';
import type { MapImage } from '../model/records.ts';
import { decodeImage } from './decodeImage.ts';
import type { JobContext } from './protocol.ts';

export const imageJobs = {
  async decodeTexture(
    { image, layout }: { image: EncodedImage; layout: TextureLayout },
    context: JobContext,
  ): Promise<MipChain> {
    const chain = buildTexture(await decodeImage(image), layout);
    context.transfer(...chain.levels.map(({ rgba }) => rgba.buffer));
    return chain;
  },

  async packPng(bytes: Uint8Array): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>> {
    const { width, height, rgba } = await decodeImage({ type: 'png', bytes });
    return { width, height, pixels: packBytes(rgba) };
  },

  async decodePixels(image: EncodedImage, context: JobContext): Promise<Pixels> {
    const pixels = await decodeImage(image);
    context.transfer(pixels.rgba.buffer);
    return pixels;
  },
};
