import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyFix } from '../../edit/fixes.ts';
import { addImage } from '../../edit/images.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { packBytes, readMap, writeMap } from '../../mapfile/index.ts';
import { gameGroup, physicsLayer } from '../../model/document.ts';
import { newMap, newTileLayer } from '../../model/newRecords.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { withHeader, withLayer, withRecord } from '../../testing/mapEdits.ts';
import { RULES, checkMap } from './index.ts';
import { answerRequest, requestFor, requestSteps } from './request.ts';

const paint = (map, ...cells) =>
  transact(map, (edit) =>
    cells.forEach(([layer, x, y, id, fields]) => setTile(edit, layer, x, y, { id, ...fields })),
  );
const row = (layer, length, y, id, fields?) => Array.from({ length }, (_, x) => [layer, x, y, id, fields]);
const art = newTileLayer('design');
const empty = newMap();
const race = paint(
  withHeader(withLayer(empty, gameGroup(empty).id, art, emptyGrid('design', 50, 50)), {
    info: { author: 'A', version: '', credits: '', license: 'CC0' },
  }),
  ['game', 1, 1, 192],
  ['game', 2, 1, 192],
  ...row('game', 50, 5, 33),
  ['game', 1, 8, 35],
  ['game', 1, 9, 34],
);
const at = (layer, id, fields?, x = 20) => [layer, x, 20, id, fields];
const plus = (...cells) => paint(race, ...cells);
const one = { number: 1 };
const setting = (map, ...settings) => withHeader(map, { settings });
const resized = (map, id, kind, side) =>
  transact(map, (edit) => edit.setGrid(id, emptyGrid(kind, side, side)));
const picture = (fields = {}, isUsed = true) =>
  transact(race, (edit) => {
    const image = addImage(edit, {
      name: 'moon',
      width: 16,
      height: 16,
      format: 'rgba',
      external: false,
      pixels: packBytes(new Uint8Array(1024)),
      ...fields,
    });
    if (isUsed) edit.put('layers', { ...art, image });
  });
const fringe = new Uint8Array(1024).fill(255, 0, 4);
const rgb = { format: 'rgb', pixels: packBytes(new Uint8Array(768)) };
const withEnvelope = transact(race, (edit) => {
  edit.put('envelopes', { id: 'envelope:spare', name: '', channels: 4, synchronized: false, points: [] });
  edit.updateHeader({ envelopeIds: ['envelope:spare'] });
});
const floor = plus(...row('game', 50, 30, 1), ...row([1, 0], 50, 30, 1));
const twoFloors = paint(floor, ...row('game', 20, 20, 3), ...row([1, 0], 20, 20, 3));
const marking = (layer, id, fields?) => {
  const marked = paint(floor, ...row(layer, 20, 20, id, fields), ...row([1, 0], 20, 20, id));
  return [paint(marked, ...[9, 10, 11].map((x) => [[1, 0], x, 20, 0])), marked];
};
const withFront = plus(at('front', 9));
const file = writeMap(race);

/** For each rule, a map that breaks it and a close one that does not. Bytes stand for the race's file. */
const CASES = {
  'ddnet-refuses': [file.slice(0, -1), file],
  'old-layer-aids': [new Uint8Array(readFileSync('src/mapfile/uuidAids.map')), file],
  structure: [resized(withFront, physicsLayer(withFront, 'front').id, 'front', 10), withFront],
  setting: [setting(race, 'sv_taem 1'), setting(race, 'sv_team 1')],
  'file-size': [new Uint8Array(10_000_001), file],
  'map-info': [empty, race],
  'no-spawn': [empty, paint(empty, at('front', 193))],
  'no-start': [paint(empty, at('game', 34)), paint(empty, at('game', 192))],
  'no-finish': [paint(empty, at('game', 33)), paint(empty, at('game', 33), at('front', 34))],
  'no-time-checkpoints': [plus(['game', 1, 8, 0]), race],
  'start-skip': [plus(['game', 30, 5, 0]), plus(['game', 30, 5, 1])],
  'cramped-arrival': [plus(['game', 1, 2, 1]), plus(['game', 1, 3, 1])],
  'tele-without-exit': [
    plus(at('tele', 26, one), at('tele', 30, one, 21)),
    plus(at('tele', 26, one), at('tele', 27, one, 21)),
  ],
  'exit-without-tele': [plus(at('tele', 27, one)), plus(at('tele', 27, one), at('tele', 14, one, 21))],
  checkpoint: [plus(at('tele', 29, one)), plus(at('tele', 29, one), at('tele', 30, one, 21))],
  'button-without-target': [
    plus(at('switch', 24, one)),
    plus(at('switch', 24, one), at('switch', 9, one, 21)),
  ],
  'target-without-button': [plus(at('switch', 9, one)), setting(plus(at('switch', 9, one)), 'switch_open 1')],
  'tune-zone': [plus(at('tune', 68, one)), setting(plus(at('tune', 68, one)), 'tune_zone 1 gravity 0.25')],
  'dead-door': [plus(at('switch', 240)), plus(at('switch', 240), at('switch', 211, {}, 21))],
  'zero-delay': [plus(at('switch', 9)), plus(at('switch', 9, { delay: 3 }), at('switch', 7, {}, 21))],
  'front-mover': [plus(at('front', 64)), plus(at('game', 64))],
  'unused-id': [plus(at('game', 180)), plus(at('game', 9))],
  'ghost-cell': [plus(at('speedup', 29)), plus(at('speedup', 29, { force: 1 }), at('tele', 31))],
  'old-speedup': [plus(at('speedup', 28, { force: 1 })), plus(at('speedup', 29, { force: 1 }))],
  'mirrored-tile': [plus(at('front', 67, { flags: 10 })), plus(at('front', 67, { flags: 11 }))],
  'needless-flags': [plus(at('game', 9, { flags: 8 })), plus(at('game', 60, { flags: 8 }))],
  'broken-hookthrough': [plus(at('front', 5)), plus(at('game', 3), at('front', 5))],
  'no-design': [plus(...row('game', 50, 30, 1)), floor],
  'invisible-wall': [paint(floor, [[1, 0], 25, 30, 0]), paint(floor, ['game', 45, 40, 1])],
  'fake-wall': [paint(floor, [[1, 0], 45, 20, 1]), paint(floor, [[1, 0], 45, 40, 1])],
  'wrong-wall': [paint(twoFloors, [[1, 0], 10, 20, 1]), twoFloors],
  'unmarked-freeze': marking('game', 9),
  'unmarked-death': marking('game', 2),
  'unmarked-teleporter': marking('tele', 26, one),
  'oversized-layer': [resized(race, art.id, 'design', 2000), race],
  'tileset-size': [picture({ width: 15 }), picture({ width: 15 }, false)],
  'external-image': [
    picture({ name: 'mine', external: true, pixels: null }),
    picture({ external: true, pixels: null }),
  ],
  'image-format': [picture(rgb), picture(rgb, false)],
  'unused-asset': [picture({}, false), withEnvelope],
  'unused-envelope': [withEnvelope, picture({}, false)],
  'bad-reference': [withRecord(race, 'layers', art.id, { image: { unresolvedIndex: 4 } }), picture()],
  'damaged-asset': [
    picture({ pixels: { bytes: Uint8Array.of(1, 2, 3), deflated: true, size: 1024 } }),
    picture(),
  ],
  'undilated-image': [picture({ pixels: packBytes(fringe) }), picture()],
};

const documentOf = (subject) =>
  subject instanceof Uint8Array ? { ...race, source: { bytes: subject, content: race } } : subject;
const findingsOf = (id, map) =>
  checkMap(map, { bytes: map.source?.bytes, enabled: [id] }).filter(({ rule }) => rule === id);

test('every rule has its two maps', () => expect(Object.keys(CASES)).toEqual(RULES.map(({ id }) => id)));

test('a sound race map has no findings', () =>
  expect(checkMap(race, { bytes: file, enabled: Object.keys(CASES) })).toEqual([]));

test.each(RULES)('$id tells its maps apart from its declared inputs alone, and its fixes work', (rule) => {
  const [bad, good] = CASES[rule.id].map(documentOf);
  const findings = findingsOf(rule.id, bad);
  expect(findings).not.toEqual([]);
  expect(findingsOf(rule.id, good)).toEqual([]);
  expect(answerRequest(requestFor(bad, [rule]))).toEqual(findings);
  expect(answerRequest(requestFor(good, [rule]))).toEqual([]);
  const fixed = transact(bad, (edit) => findings.forEach(({ fix }) => fix && applyFix(edit, fix)));
  expect(findingsOf(rule.id, fixed)).toEqual(findings.filter(({ fix }) => !fix));
});

test('an opt-in rule runs only when asked for, and muting wins', () => {
  const map = CASES['cramped-arrival'][0];
  const enabled = ['cramped-arrival'];
  expect(
    [{}, { enabled }, { enabled, muted: enabled }].map((options) => checkMap(map, options).length),
  ).toEqual([0, 1, 0]);
});

test.each([
  ['game', 1, 1],
  ['game', 3, 1],
  ['front', 2, 1],
  ['game', 9, 0],
])('a door whose source lies in %s tile %i has %i findings', (layer, id, count) => {
  const map = plus(at('switch', 240), at('switch', 211, {}, 21), at(layer, id));
  const rule = RULES.find((other) => other.id === 'dead-door');
  expect(answerRequest(requestFor(map, [rule]))).toHaveLength(count);
});

test('a timed button is reported until it has a delay', () => {
  const countFor = (delay) => findingsOf('zero-delay', plus(at('switch', 23, { ...one, delay }))).length;
  expect([0, 1].map(countFor)).toEqual([1, 0]);
});

test('a physics layer wider than the game layer is an error once it has tiles', () => {
  const wide = resized(withFront, physicsLayer(withFront, 'front').id, 'front', 60);
  expect(findingsOf('structure', wide)).toEqual([]);
  expect(findingsOf('structure', paint(wide, at('front', 9)))).toMatchObject([
    { level: 'error', message: expect.stringContaining('60 tiles wide') },
  ]);
});

test('a classic speedup without force is left to the opt-in rule, which erases it', () => {
  const map = plus(at('speedup', 28));
  expect(checkMap(map)).toEqual([]);
  expect(findingsOf('old-speedup', map)).toMatchObject([{ fix: { label: 'Erase' } }]);
});

test('a pit is one finding, at its first cell', () => {
  const pit = plus(...Array.from({ length: 10 }, (_, y) => row('tele', 50, 30 + y, 10, one)).flat());
  expect(checkMap(pit)).toMatchObject([
    { message: 'Teleport 1 has no exit (500 tiles).', layer: 'tele', x: 0, y: 30 },
  ]);
});

test('a fix spares an asset that has come into use', () => {
  const map = picture();
  expect(
    transact(map, (edit) =>
      applyFix(edit, { type: 'removeAsset', label: '', assetId: map.header.imageIds[0] }),
    ),
  ).toBe(map);
});

test('an external image that DDNet ships beyond the standard ones is only a warning', () => {
  const levelOf = (name) =>
    findingsOf('external-image', picture({ name, external: true, pixels: null }))[0].level;
  expect(['light', 'ddnet_grass', 'grass_main_0.7', 'mine'].map(levelOf)).toEqual([
    'warning',
    'warning',
    'warning',
    'error',
  ]);
});

test('a missing external image that nothing uses is only a warning', () => {
  expect(
    findingsOf('external-image', picture({ name: 'mine', external: true, pixels: null }, false)),
  ).toMatchObject([{ level: 'warning' }]);
});

test('a request is packed one grid at a time', () => {
  const { map } = readMap(readFileSync(stockMapPath('maps/Tutorial.map')));
  expect([...requestSteps(map, RULES)]).toHaveLength(map.grids.size);
});
