import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { decodeImage } from './decodeImage.ts';

function embedded(samples, channels, width) {
  const pixels = { bytes: deflateSync(Uint8Array.from(samples)), deflated: true, size: samples.length };
  return { type: 'embedded', width, height: 1, channels, pixels } as const;
}

it('gives an embedded RGB image full alpha', async () => {
  expect([...(await decodeImage(embedded([1, 2, 3, 4, 5, 6], 3, 2))).rgba]).toEqual([
    1, 2, 3, 255, 4, 5, 6, 255,
  ]);
});

it('refuses too few pixels, and a file that is no PNG', async () => {
  await expect(decodeImage(embedded([1, 2, 3, 4], 4, 2))).rejects.toThrow('fewer pixels');
  await expect(decodeImage({ type: 'png', bytes: new Uint8Array(64) })).rejects.toThrow('not a PNG');
});

it.each([
  [6, [10, 20, 30, 0, 40, 50, 60, 7], [10, 20, 30, 0, 40, 50, 60, 7]],
  [2, [10, 20, 30, 40, 50, 60], [10, 20, 30, 255, 40, 50, 60, 255]],
  [4, [10, 0, 40, 7], [10, 10, 10, 0, 40, 40, 40, 7]],
  [0, [10, 40], [10, 10, 10, 255, 40, 40, 40, 255]],
] as const)('reads PNG colour type %i exactly', async (colorType, samples, expected) => {
  const png = Object.assign(new PNG({ width: 2, height: 1 }), { data: Buffer.from(samples) });
  const bytes = PNG.sync.write(png, { colorType, inputColorType: colorType, inputHasAlpha: colorType >= 4 });
  expect([...(await decodeImage({ type: 'png', bytes })).rgba]).toEqual(expected);
});
