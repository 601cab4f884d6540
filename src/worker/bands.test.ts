import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { packBytes, unpackBytes } from '../mapfile/packedBytes.ts';
import { dilate, dilateBands } from '../model/dilate.ts';
import { decodePngBands, decodePngExactly, readPngHeader } from '../toolkit/pngFile.ts';
import { imageJobs } from './imageJobs.ts';
import { inlineRunner } from './inlineRunner.ts';
import { reducedImage } from './reducedImage.ts';
import { writePng } from './writePng.ts';

/** Noise, of which about one pixel in `rarity` is not transparent. */
function picture(width, height, rarity = 1) {
  let state = 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  const rgba = Uint8Array.from({ length: width * height * 4 }, (_, at) =>
    at % 4 < 3 || next() % rarity === 0 ? next() : 0,
  );
  return { width, height, rgba };
}

const pngOf = ({ width, height, rgba }, options) => encode({ width, height, data: rgba }, options);
const hex = (...pieces) => Buffer.concat(pieces).toString('hex');

function* drawn({ width, height, rgba }, bandRows, pieceWidth) {
  for (let top = 0; top < height; top += bandRows) {
    const rows = Array.from({ length: Math.min(bandRows, height - top) }, (_, row) => top + row).reverse();
    yield Array.from({ length: Math.ceil(width / pieceWidth) }, (_, piece) => {
      const [left, right] = [piece * pieceWidth, Math.min((piece + 1) * pieceWidth, width)];
      const lines = rows.map((y) => rgba.subarray((y * width + left) * 4, (y * width + right) * 4));
      return { width: right - left, height: rows.length, rgba: new Uint8Array(Buffer.concat(lines)) };
    });
  }
}

test.each([1, 7, 30, 200])('bands of %i rows are decoded and dilated as the whole picture is', (bandRows) => {
  const whole = picture(40, 101, 400);
  for (const interlace of ['null', 'Adam7']) {
    const png = pngOf(whole, { interlace });
    const bands = [...decodePngBands(png, readPngHeader(png, Infinity), bandRows)];
    expect(bands).toHaveLength(Math.ceil(101 / bandRows));
    expect(hex(...dilateBands(bands))).toBe(hex(dilate(whole).rgba));
  }
});

test('importing reports its progress, and a band has a buffer of its own size', async () => {
  const whole = { width: 2048, height: 1500, rgba: new Uint8Array(2048 * 1500 * 4).fill(200) };
  const png = pngOf(whole);
  const [first] = decodePngBands(png, readPngHeader(png, Infinity), 10);
  expect(first.rgba.buffer.byteLength).toBe(2048 * 10 * 4);
  const shares = [];
  const { pixels } = await imageJobs.packPng(png, { progress: (share) => shares.push(share), transfer() {} });
  expect(shares).toEqual([512 / 1500, 1024 / 1500, 1]);
  expect(Buffer.compare(unpackBytes(pixels), whole.rgba)).toBe(0);
});

test('a PNG that is written in bands is whole, with the right checksums', async () => {
  const whole = picture(300, 211);
  const blob = await writePng(inlineRunner, whole, drawn(whole, 64, 128));
  const png = new Uint8Array(await blob.arrayBuffer());
  expect(hex(decode(png, { checkCrc: true }).data)).toBe(hex(whole.rgba));
  expect(hex(decodePngExactly(png, readPngHeader(png, Infinity)).rgba)).toBe(hex(whole.rgba));
});

test('no more than three bands wait to be compressed, and a failure ends the drawing', async () => {
  const whole = picture(8, 100);
  let drawnCount = 0;
  function* counted() {
    for (const band of drawn(whole, 1, 8)) yield (drawnCount++, band);
  }
  const run = () => new Promise((_, reject) => setTimeout(() => reject(new Error('Cancelled'))));
  await expect(writePng({ run }, whole, counted())).rejects.toThrow('Cancelled');
  expect(drawnCount).toBe(3);
});

test('a large image is reduced for the panels, and transparent pixels lend it no colour', async () => {
  const [red, hidden] = [
    [255, 0, 0, 255],
    [0, 255, 0, 0],
  ];
  const rgba = Uint8Array.from([red, hidden, red, hidden, red, red, red, red, hidden].flat());
  const image = { type: 'embedded', width: 3, height: 3, channels: 4, pixels: packBytes(rgba) };
  expect(await reducedImage(image, 4)).toEqual({
    width: 2,
    height: 2,
    rgba: Uint8Array.from([[255, 0, 0, 128], red, red, [0, 0, 0, 0]].flat()),
  });
  expect((await reducedImage(image, 9)).rgba).toEqual(rgba);
});
