import {
  buildTexture,
  type EncodedImage,
  type MipChain,
  type Pixels,
  type TextureLayout,
} from '../model/pixels.ts';
import { decodeImage } from './decodeImage.ts';
import type { JobContext } from './protocol.ts';

export const imageJobs = {
  decodeTexture(
    { image, layout }: { image: EncodedImage; layout: TextureLayout },
    context: JobContext,
  ): MipChain {
    const chain = buildTexture(decodeImage(image), layout);
    context.transfer(...chain.levels.map(({ rgba }) => rgba.buffer));
    return chain;
  },

  decodePixels(image: EncodedImage, context: JobContext): Pixels {
    const pixels = decodeImage(image);
    context.transfer(pixels.rgba.buffer);
    return pixels;
  },
};
