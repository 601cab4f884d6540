import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newSource } from '../edit/sounds.ts';
import { readMap, unpackBytes } from '../mapfile/index.ts';
import { stockMapPath } from '../testing/corpus.ts';
import { inspectOpus } from './opus.ts';
import { clipSeconds, sourceGains } from './soundMix.ts';
import { GAME_PLACEMENT } from './view.ts';

const constant = (id, values) => [
  id,
  { id, channels: 3, points: [{ timeMs: 0, curve: 1, values, tangents: null }] },
];
const map = {
  envelopes: new Map([
    constant('envelope:move', [100, 0, 0, 0]),
    constant('envelope:half', [0.5, 0, 0, 0]),
    constant('envelope:loud', [3, 0, 0, 0]),
  ]),
};
const circle = {
  ...newSource({ x: 0, y: 0 }),
  shape: { type: 'circle', radius: 400 },
  falloff: 0,
  pan: false,
};
const using = (name) => ({ envelope: `envelope:${name}`, offsetMs: 0 });

test.each([
  ['a circle fades with the square', {}, [60, 80], [0.5625, 0.5625]],
  ['it is silent at its edge', {}, [400, 0], [0, 0]],
  ['falloff is the share at full volume', { falloff: 51 }, [0, 240], [0.25, 0.25]],
  ['falloff 255 is a hard edge', { falloff: 255 }, [399, 0], [1, 1]],
  ['a source on the left is quieter on the right', { pan: true }, [200, 0], [0.25, 0.125]],
  [
    'a rectangle fades along each axis',
    { pan: true, shape: { type: 'rectangle', width: 400, height: 200 } },
    [-50, 50],
    [0.28125, 0.375],
  ],
  [
    'envelopes move and soften it',
    { positionEnvelope: using('move'), volumeEnvelope: using('half') },
    [100, 0],
    [0.5, 0.5],
  ],
  ['volume stops at full', { volumeEnvelope: using('loud') }, [0, 0], [1, 1]],
])('%s', (_, fields, [x, y], [left, right]) => {
  expect(sourceGains(map, { ...circle, ...fields }, GAME_PLACEMENT, { x, y }, 0)).toEqual({
    left: expect.closeTo(left),
    right: expect.closeTo(right),
  });
});

test("a source follows its group's parallax and offset", () => {
  const group = { offset: { x: -300, y: 0 }, parallax: { x: 50, y: 0 } };
  expect(sourceGains(map, circle, group, { x: 1000, y: 9000 }, 0).left).toBeCloseTo(0.25);
});

test('a loop restarts at its loop point, and a single play ends', () => {
  const clip = { durationSeconds: 10, loopStartSeconds: 4 };
  expect([-1, 3, 11, 17].map((seconds) => clipSeconds(seconds, true, clip))).toEqual([null, 3, 5, 5]);
  expect(clipSeconds(11, false, clip)).toBeNull();
});

const page = (text) => `OggS${'\0'.repeat(22)}\x01${String.fromCharCode(text.length)}${text}`;
const inspect = (text) => inspectOpus(Buffer.from(text, 'latin1'));

test('Opus headers give the channels and the loop point', () => {
  const tags = `OpusTags\x10\0\0\0LOOP_START=960001\0\0\0`;
  expect(inspect(page('OpusHead\x01\x02') + page(tags))).toEqual({ channels: 2, loopStartSeconds: 2 });
  expect(() => inspect(page('OpusHead\x01\x06') + page(tags))).toThrow(/6 channels/);
  const [sound] = readMap(readFileSync(stockMapPath('maps/Sunny Side Up.map'))).map.sounds.values();
  expect([1, 2]).toContain(inspectOpus(unpackBytes(sound.data)).channels);
});

test.each([
  [page('\x01vorbis'), 'Ogg Vorbis'],
  ['ID3\x04', 'MP3'],
  ['RIFF....WAVE', 'WAV'],
  ['fLaC', 'FLAC'],
  ['', 'not an Opus file'],
])('another format is refused by name, with how to convert it', (text, name) =>
  expect(() => inspect(text)).toThrow(new RegExp(`It is ${name}, .*ffmpeg`)),
);
