import { expect, it } from 'vitest';
import { buildTexture, placeholderPixels } from './pixels.ts';

function image(width, height, colorAt) {
  const rgba = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) rgba.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return { width, height, rgba };
}
const sizes = (chain) => chain.levels.map(({ width, height }) => `${width}x${height}`);

it('averages each channel by itself, transparent colours included', () => {
  const colors = [
    [255, 0, 10, 255],
    [255, 0, 20, 255],
    [255, 4, 30, 255],
    [255, 200, 41, 0],
  ];
  const { levels } = buildTexture(
    image(2, 2, (x, y) => colors[y * 2 + x]),
    'whole',
  );
  expect([...levels[1].rgba]).toEqual([255, 51, 25, 191]);
});

it('never mixes neighbouring tiles, whatever their shape', () => {
  const sheet = image(96, 160, (x, y) => [Math.floor(x / 6) + 16 * Math.floor(y / 10), 1, 2, 255]);
  const chain = buildTexture(sheet, 'tiles', [0, 255, 17]);
  expect(sizes(chain)).toEqual(['6x10', '3x5', '1x2', '1x1']);
  for (const { width, height, rgba } of chain.levels) {
    const slice = (color) => Array.from({ length: width * height }, () => color).flat();
    expect([...rgba]).toEqual([
      ...slice([0, 0, 0, 0]),
      ...slice([255, 1, 2, 255]),
      ...slice([17, 1, 2, 255]),
    ]);
  }
});

it('resamples both sides of a sheet that does not divide by 16', () => {
  expect(
    sizes(
      buildTexture(
        image(100, 48, () => [9, 9, 9, 9]),
        'tiles',
      ),
    )[0],
  ).toBe('4x2');
  expect(
    sizes(
      buildTexture(
        image(3, 1, () => [9, 9, 9, 9]),
        'tiles',
      ),
    ),
  ).toEqual(['1x1']);
});

it('makes the placeholder red and green over blue and yellow', () => {
  const quarters = buildTexture(placeholderPixels(), 'whole').levels[3];
  expect([...quarters.rgba]).toEqual([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255]);
});
