import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setTile } from '../edit/tileAccess.ts';
import { transact } from '../edit/transaction.ts';
import { packBytes, readMap, writeMap } from '../mapfile/index.ts';
import { Curve } from '../model/records.ts';
import { sharedMaps, stockMapPath, stockMaps } from '../testing/corpus.ts';
import { inlineRunner } from './inlineRunner.ts';
import { verifyMap } from './verifyMap.ts';

const edited = (map) => transact(map, (edit) => setTile(edit, 'tele', 1, 1, { id: 26, number: 201 }));

describe('on Gold Mine', () => {
  const map = edited(readMap(readFileSync(stockMapPath('maps/Gold Mine.map'))).map);
  const image = [...map.images.values()].find(({ pixels }) => pixels);
  const [envelope] = map.envelopes.values();
  const quads = [...map.layers.values()].find((layer) => layer.quads?.length && layer.image);

  test('only the rewritten block is inflated', async () => {
    const inflated = [];
    const run = (name, input) =>
      (name === 'indexMap' || inflated.push(input[0]?.kind ?? name)) && inlineRunner.run(name, input);
    expect(await verifyMap({ run }, map, writeMap(map))).toBeNull();
    expect(inflated).toEqual(['tele']);
  });

  test.each([
    [/tiles of the layer Tele/, (edit) => setTile(edit, 'tele', 1, 1, { id: 26, number: 202 })],
    [/tiles of the layer Game/, (edit) => setTile(edit, 'game', 1, 1, { id: 77 })],
    [/server settings/, (edit) => edit.updateHeader({ settings: ['other'] })],
    [
      /an image/,
      (edit) => edit.put('images', { ...image, pixels: packBytes(new Uint8Array(image.pixels.size)) }),
    ],
    [
      /envelope 0/,
      (edit) =>
        edit.put('envelopes', {
          ...envelope,
          points: envelope.points.map((point) => ({ ...point, curve: Curve.fast })),
        }),
    ],
    [/the layer/, (edit) => edit.put('layers', { ...quads, image: null })],
    [/the layer/, (edit) => edit.put('layers', { ...quads, quads: quads.quads.slice(1) })],
  ])('a file that differs in %s is caught', async (part, spoil) => {
    expect(await verifyMap(inlineRunner, map, writeMap(transact(map, spoil)))).toMatch(part);
  });
});

test('no real map raises a false alarm', async () => {
  for (const { name, path } of [...stockMaps(), ...sharedMaps()].filter(
    ({ name }) => !/2007|BlmapChill|Tutorial|LearnToPlay|survival/.test(name),
  )) {
    const map = edited(readMap(readFileSync(path)).map);
    expect(await verifyMap(inlineRunner, map, writeMap(map)), name).toBeNull();
  }
}, 120_000);
