import { expect, test } from 'vitest';
import { writeDemo } from '../testing/demoWriter.ts';
import { FIRST_TICK, gameMessage, generatedGame, generatedPosition, item } from '../testing/generatedGame.ts';
import { Activity, MAX_TRAIL_POINTS } from './activity.ts';
import { openDemo } from './demoFile.ts';
import { heatKey } from './demoSummary.ts';
import { demoWorldAt, readStretch, summariseDemo, SUMMARY_LIMITS } from './readDemo.ts';
import { stretchOf } from './stretch.ts';

const summaryOf = async (bytes) => summariseDemo(await openDemo(new Blob([bytes])));
const total = (tiles) => [...tiles.values()].reduce((sum, value) => sum + value, 0);

test.each([3, 4, 5, 6].flatMap((version) => ['0.6', '0.7'].map((protocol) => [version, protocol])))(
  'a demo of version %i and protocol %s plays',
  async (version, protocol) => {
    // The pauses need a long relative marker, and an absolute one.
    const moments = [...generatedGame(protocol, 12, 2)].filter(
      ({ tick }) => !(tick > 1010 && tick < 1050) && !(tick > 1110 && tick < 1200),
    );
    const mapSha256 = version === 6 && protocol === '0.6' ? 'ab'.repeat(32) : undefined;
    const bytes = writeDemo(moments, { version, protocol, mapSha256, markerTicks: [1234] });
    const summary = await summaryOf(bytes);
    expect(summary).toMatchObject({
      version,
      protocol,
      mapSha256: mapSha256 ?? null,
      firstTick: 1000,
      lastTick: 1600,
      isCutShort: false,
      markerTicks: version > 3 ? [1234] : [],
      keyframes: [{ tick: 1000 }, { tick: 1250 }, { tick: 1500 }],
      players: [{ name: 'tee 0' }, { name: 'tee 1' }],
      events: [1100, 1600].flatMap((tick) => [
        { tick, name: 'tee 0', text: 'hello' },
        { tick, victimName: 'tee 0' },
      ]),
    });
    expect([total(summary.heat.deaths), total(summary.heat.freezes)]).toEqual([2, 2]);
    const worlds = await readStretch(new Blob([bytes]), stretchOf(summary, 0));
    expect(worlds.map(({ tick, characters: [, { x, y }] }) => ({ tick, x, y }))).toEqual(
      moments.filter(({ tick }) => tick <= 1250).map(({ tick }) => ({ tick, ...generatedPosition(1, tick) })),
    );
  },
);

test('a demo cut anywhere plays up to the cut, and shows no stale tick', async () => {
  const bytes = writeDemo(generatedGame('0.6', 4, 1), { keyframeTicks: 20 });
  const lastTicks = [];
  for (let size = 600; size < 900; size++) {
    const file = new Blob([bytes.subarray(0, size)]);
    const summary = await summariseDemo(await openDemo(file));
    expect(summary.isCutShort).toBe(true);
    const [tee] = (await demoWorldAt(file, summary, summary.lastTick)).characters;
    expect(tee).toMatchObject(generatedPosition(0, summary.lastTick));
    lastTicks.push(summary.lastTick);
  }
  expect(lastTicks).toEqual(lastTicks.toSorted((a, b) => a - b));
  expect(new Set(lastTicks).size).toBeGreaterThan(4);
}, 30_000);

test('what cannot be played is refused in plain words', async () => {
  const bytes = writeDemo(generatedGame('0.6', 1, 1), { mapBytes: new Uint8Array(100) });
  await expect(summaryOf(bytes.with(0, 0))).rejects.toThrow('not a Teeworlds or DDNet demo');
  await expect(summaryOf(bytes.with(7, 7))).rejects.toThrow('has version 7');
  await expect(summaryOf(bytes.subarray(0, 7))).rejects.toThrow('inside its header');
  await expect(summaryOf(bytes.subarray(0, 500))).rejects.toThrow('inside its map');
  await expect(summaryOf(bytes.subarray(0, 545))).rejects.toThrow('before its first moment');
  const huge = { size: 2 ** 31, slice: (start, end) => new Blob([bytes]).slice(start, end) };
  await expect(openDemo(huge)).rejects.toThrow('limit of 1024 MiB');
});

test('a long demo is read in blocks, and a seek reads one', async () => {
  const blob = new Blob([writeDemo(generatedGame('0.6', 120, 8))]);
  const reads = [];
  const file = { size: blob.size, slice: (start, end) => (reads.push(end - start), blob.slice(start, end)) };
  const summary = await summariseDemo(await openDemo(file));
  expect([summary.lastTick, Math.max(...reads)]).toEqual([FIRST_TICK + 6000, 2 ** 17]);
  reads.length = 0;
  expect(await readStretch(file, stretchOf(summary, 22))).toHaveLength(126);
  expect(reads).toHaveLength(1);
}, 30_000);

test('tuning sent before a keyframe holds after a seek', async () => {
  const tuning = gameMessage(6, ...Array.from({ length: 25 }, (_, index) => (index === 24 ? 50_000 : 0)));
  const grenade = new Map([item(2, 0, 6, { 0: [0, 0, 100, 0, 3, 300] })]);
  const bytes = writeDemo([
    { tick: 2, snapshot: new Map(), messages: [tuning] },
    { tick: 350, snapshot: grenade },
  ]);
  const world = await demoWorldAt(new Blob([bytes]), await summaryOf(bytes), 350);
  expect(world.projectiles).toMatchObject([{ x: 500, y: 0 }]);
});

const worldWith = (tick, x) => ({ tick, characters: [{ id: 3, x, y: 40, velocity: { x: 5, y: 0 } }] });

test('a death counts where it happened, and breaks the trail', () => {
  const activity = new Activity();
  activity.take(worldWith(2, 10), []);
  activity.take(worldWith(4, 20), []);
  activity.take(worldWith(6, 900), [{ type: 'kill', victimId: 3, weapon: -1 }]);
  expect([...activity.trails()[0].points]).toEqual([10, 40, 2, 20, 40, 4, NaN, NaN, 6, 900, 40, 6]);
  expect([...activity.heat.deaths]).toEqual([[heatKey(0, 1), 1]]);
  expect([...activity.heat.lingering]).toEqual([[heatKey(0, 1), 0.08]]);
});

test("an hour's trail is thinned evenly", () => {
  const activity = new Activity();
  for (let tick = 0; tick < 180_000; tick += 2) activity.take(worldWith(tick, tick), []);
  const ticks = activity.trails()[0].points.filter((_, at) => at % 3 === 2);
  expect(ticks.length).toBeLessThan(MAX_TRAIL_POINTS);
  expect(ticks.at(-1)).toBeGreaterThan(179_900);
  expect(Math.max(...ticks.slice(1).map((tick, before) => tick - ticks[before]))).toBeLessThan(50);
});

test('a summary keeps a limited number of events, and counts the rest', async () => {
  const [{ snapshot }] = generatedGame('0.6', 0, 1);
  const messages = Array.from({ length: 1000 }, (_, line) => gameMessage(3, 0, 0, String(line)));
  const length = SUMMARY_LIMITS.events / 1000 + 2;
  const moments = Array.from({ length }, (_, age) => ({ tick: FIRST_TICK + age, snapshot, messages }));
  const { events, omittedEventCount, lastTick } = await summaryOf(writeDemo(moments));
  expect([events.length, omittedEventCount, lastTick]).toEqual([
    SUMMARY_LIMITS.events,
    2000,
    moments.at(-1).tick,
  ]);
});
