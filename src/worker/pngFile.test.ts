import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { addImage } from '../edit/images.ts';
import { transact } from '../edit/transaction.ts';
import { writeMap } from '../index.ts';
import { newMap } from '../model/newRecords.ts';
import { stockMapPath } from '../testing/corpus.ts';
import { gameProgram } from '../testing/programs.ts';
import { imageJobs } from './imageJobs.ts';

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const PASS_OF_PIXEL = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];
let seed = 1;
const noise = (length) =>
  Buffer.from(Array.from({ length }, () => (seed = (seed * 48271) % 2147483647) >> 8));
const read = (bytes) => imageJobs.readPng({ bytes, mostPixels: 1000 });

function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

function pngOf({ width, height, depth, type, interlace = 0 }, rows, ...extras) {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const stream = deflateSync(Buffer.concat(rows));
  const data = [chunk('IDAT', stream.subarray(0, 5)), chunk('IDAT', stream.subarray(5))];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...extras,
    ...data,
    chunk('IEND', Buffer.of()),
  ]);
}

/** Noise is valid under every filter. */
function noisyPng(header) {
  const { width, height, depth, type, interlace } = header;
  const rows = [];
  for (const pass of interlace ? '1234567' : '0') {
    for (let y = 0; y < height; y++) {
      const columns = Array.from({ length: width }).filter(
        (_, x) => !interlace || PASS_OF_PIXEL[y % 8][x % 8] === pass,
      ).length;
      if (columns > 0)
        rows.push(Buffer.of(noise(1)[0] % 5), noise(Math.ceil((columns * CHANNELS[type] * depth) / 8)));
    }
  }
  return pngOf(
    header,
    rows,
    ...(type === 3 ? [chunk('PLTE', noise(3 << depth)), chunk('tRNS', noise(1 << (depth - 1)))] : []),
  );
}

test('every colour type, depth, filter and interlacing gives the pixels that pngjs reads', async () => {
  for (const [type, depths] of Object.entries(DEPTHS))
    for (const depth of depths)
      for (const interlace of [0, 1])
        for (const [width, height] of [
          [1, 1],
          [3, 2],
          [19, 13],
        ]) {
          const header = { width, height, depth, type: Number(type), interlace };
          const png = noisyPng(header);
          const { data } = PNG.sync.read(png, { skipRescale: depth === 16 });
          const expected = Array.from(data, (sample) => (depth === 16 ? sample >> 8 : sample));
          expect([...(await read(png)).rgba], JSON.stringify(header)).toEqual(expected);
        }
});

test('a transparent key colour is matched in all its bits', async () => {
  const keyed = async (depth, type, row, key) => [
    ...(
      await read(
        pngOf({ width: 2, height: 1, depth, type }, [Buffer.of(0, ...row)], chunk('tRNS', Buffer.of(...key))),
      )
    ).rgba,
  ];
  expect(await keyed(16, 0, [9, 1, 9, 2], [9, 2])).toEqual([9, 9, 9, 255, 9, 9, 9, 0]);
  expect(await keyed(2, 0, [0b0110_0000], [0, 1])).toEqual([85, 85, 85, 0, 170, 170, 170, 255]);
  expect(await keyed(8, 2, [1, 2, 3, 1, 2, 4], [0, 1, 0, 2, 0, 3])).toEqual([1, 2, 3, 0, 1, 2, 4, 255]);
});

test('other formats, huge sizes and damage are refused', async () => {
  const header = { width: 19, height: 13, depth: 8, type: 6 };
  await expect(read(Buffer.of(0xff, 0xd8, 0xff, 0xe0))).rejects.toThrow(/JPEG/);
  await expect(imageJobs.packPng(pngOf({ ...header, width: 9000, height: 9000 }, []))).rejects.toThrow(
    /9000×9000/,
  );
  await expect(read(noisyPng(header).subarray(0, 200))).rejects.toThrow(/damaged/);
  await expect(read(pngOf(header, [Buffer.alloc(77)]))).rejects.toThrow(/damaged/);
});

test("map_extract returns an imported image as DDNet's dilate tool leaves it", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'teesmith-images-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (name, ...args) =>
    execFileSync(gameProgram(name), args, { cwd: folder, env: { HOME: folder }, stdio: 'pipe' });
  const pixelsOf = (name) => PNG.sync.read(readFileSync(join(folder, name))).data;
  const specks = new PNG({ width: 97, height: 61 });
  specks.data = noise(97 * 61 * 4).map((value, at, all) =>
    at % 4 < 3 || (value > 200 && all[at - 1] < 4) ? value : value < 40 ? value % 11 : 0,
  );
  specks.data[3] = 11;
  for (const png of [PNG.sync.write(specks), readFileSync(stockMapPath('mapres/bg_cloud3.png'))]) {
    const image = { ...(await imageJobs.packPng(png)), name: 'ours', format: 'rgba', external: false };
    writeFileSync(
      join(folder, 'test.map'),
      writeMap(transact(newMap(), (edit) => void addImage(edit, image))),
    );
    writeFileSync(join(folder, 'theirs.png'), png);
    run('map_extract', 'test.map', '.');
    run('dilate', 'theirs.png');
    expect(pixelsOf('ours.png').equals(pixelsOf('theirs.png'))).toBe(true);
    if (image.width === specks.width) expect(pixelsOf('ours.png').equals(specks.data)).toBe(false);
  }
});
