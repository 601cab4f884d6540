import { describe, expect, test } from 'vitest';
import { setSettings } from '../edit/settings.ts';
import { setTile } from '../edit/tileAccess.ts';
import { transact } from '../edit/transaction.ts';
import { newMap } from '../model/newRecords.ts';
import { MAX_TUNE_VALUE, TUNE_PARAMETERS } from '../model/settings/index.ts';
import { mix, toInt } from './arithmetic.ts';
import { Dice } from './dice.ts';
import {
  Game,
  RunRecorder,
  checkRun,
  hookPreview,
  levelOf,
  playRun,
  restingInput,
  simulate,
} from './index.ts';
import { pressesBetween } from './input.ts';
import { Vec } from './vec.ts';
import { trace } from './world/traces.ts';

const TILES = { '#': 1, U: 3, '~': 9, S: 192 };
const centre = (x, y) => [x * 32 + 16, y * 32 + 16];
const holding = (keys) => ({ ...restingInput(), ...keys });

function mapOf(rows, { settings = [], tiles = [] } = {}) {
  return transact(newMap(), (edit) => {
    rows.forEach((row, y) =>
      row.split('').forEach((sign, x) => setTile(edit, 'game', x, y, { id: TILES[sign] ?? 0 })),
    );
    for (const [layer, x, y, cell] of tiles) setTile(edit, layer, x, y, cell);
    setSettings(edit, settings);
  });
}

const ROOM = ['##########', '#        #', '#        #', '# S      #', '##########'];

function gameIn(map, start = 'spawn', loadout?, seed?) {
  const game = new Game(levelOf(map), seed);
  const tee = game.join(start, loadout);
  const play = (ticks, keys = {}) => {
    for (let tick = 0; tick < ticks; tick++) game.tick(game.tees.map(() => holding(keys)));
  };
  return { game, tee, play };
}

test("the dice are the server's", () => {
  const dice = new Dice([42, 54]);
  expect([dice.draw(), dice.draw()]).toEqual([0xa15c02b7, 0x7b47f409]);
});

test('a seed chooses among exits, and without one the first is taken', () => {
  const exits = [5, 7].map((x) => ['tele', x, 1, { id: 27, number: 1 }]);
  const map = mapOf(ROOM, { tiles: [['tele', 2, 3, { id: 10, number: 1 }], ...exits] });
  const arrival = (seed) => {
    const { tee, play, game } = gameIn(map, 'spawn', {}, seed);
    play(1);
    return [tee.x >> 5, game.dice.wasRolled];
  };
  // The first draw of this seed is odd.
  expect([arrival(undefined), arrival([42, 54])]).toEqual([
    [5, true],
    [7, true],
  ]);
});

test('counters wrap round', () => {
  const pairs = [
    [0, 1],
    [1, 2],
    [0, 2],
    [1, 5],
    [63, 1],
    [4, 4],
  ];
  expect(pairs.map(([before, after]) => pressesBetween(before, after))).toEqual([1, 0, 1, 2, 1, 0]);
});

test('the wheel steps through the weapons that are owned', () => {
  const { tee, play } = gameIn(mapOf(ROOM), 'spawn', { weapons: 1 << 4 });
  const after = (keys) => (play(1, keys), tee.weapon);
  const wheel = [{}, { nextWeapon: 2 }, { nextWeapon: 4 }, { nextWeapon: 4, previousWeapon: 4 }];
  expect(wheel.map(after)).toEqual([1, 4, 0, 1]);
});

test('a trace finds the same sample as a walk along all of them', () => {
  const { terrain } = levelOf(mapOf(['#   U   ', '  #    #', '     #  ', '#       ']));
  const dice = new Dice(7);
  const place = () =>
    new Vec(Math.fround((dice.draw() % 50_000) / 97 - 130), Math.fround((dice.draw() % 30_000) / 97 - 90));
  let hits = 0;
  for (let round = 0; round < 3000; round++) {
    const [from, to] = [place(), place()];
    const steps = toInt(Math.fround(from.distanceTo(to) + 1));
    const walked = Array.from({ length: steps + 1 }, (_, i) => Math.fround(i / steps))
      .map((share) => new Vec(mix(from.x, to.x, share), mix(from.y, to.y, share)))
      .find(({ x, y }) => terrain.isSolid(x, y));
    expect(trace(terrain, from, to)?.at).toEqual(walked);
    if (walked) hits++;
  }
  expect(hits).toBeGreaterThan(1000);
});

test('settings are read as the server reads them', () => {
  const lines = [
    'TUNE Gravity "0.53"; sv_freeze_delay 99 # long',
    'tune hook_length 1,5',
    'sv_hit',
    'nonsense 1',
  ];
  const { tunings, freezeSeconds, hit } = levelOf(mapOf(ROOM, { settings: lines })).settings;
  expect([tunings[0].gravity, tunings[1].gravity]).toEqual([Math.fround(0.52), 0.5]);
  expect([tunings[0].hookLength, freezeSeconds, hit]).toEqual([380, 30, true]);
});

test('a switched freeze of 0 seconds does nothing, and a plain button ends a timer', () => {
  const tiles = [
    ['switch', 2, 3, { id: 9, number: 0, delay: 0 }],
    ['switch', 3, 3, { id: 23, number: 4, delay: 1 }],
    ['switch', 8, 3, { id: 25, number: 4 }],
  ];
  const { game, tee, play } = gameIn(mapOf(ROOM, { tiles }));
  play(30, { direction: 1 });
  play(20, { direction: -1 });
  expect(tee.freezeTicks).toBe(0);
  play(100, { direction: 1 });
  expect(game.switchesOf(tee).numbersOff()).toEqual([4]);
});

test('an edit is felt on the next tick, and leaves the game before it alone', () => {
  const map = mapOf(ROOM);
  const { game, tee, play } = gameIn(map);
  play(10);
  const edited = game.on(levelOf(transact(map, (edit) => setTile(edit, 'game', 2, 3, { id: 9 }))));
  edited.tick([restingInput()]);
  expect([edited.now, edited.tees[0].freezeTicks, tee.freezeTicks]).toEqual([11, 150, 0]);
});

test('without a spawn nobody spawns', () => {
  const { tee, play } = gameIn(mapOf(['###']));
  play(200, { fire: 1 });
  expect(tee.alive).toBe(false);
});

test('the hook line tells a wall from one that slips and from a tee', () => {
  const { game, tee } = gameIn(mapOf(['##########', 'U        #', 'U S      #', '##########']));
  game.join(centre(6, 2));
  const catches = ([x, y]) => hookPreview(game, tee, { x, y }).catches;
  expect(
    [
      [0, -9],
      [-9, 0],
      [9, 0],
    ].map(catches),
  ).toEqual(['wall', null, 'tee']);
});

test.each([MAX_TUNE_VALUE, -MAX_TUNE_VALUE, 0])('every tuning at %d lets the ticks end', (value) => {
  const wild = [...TUNE_PARAMETERS.map(({ name }) => [name]), TUNE_PARAMETERS.map(({ name }) => name)];
  for (const names of wild) {
    const map = mapOf(['', '  S', '#####'], { settings: names.map((name) => `tune ${name} ${value}`) });
    const { game, play } = gameIn(map, 'spawn', { weapons: 31, abilities: 2 });
    game.join(centre(3, 1), { weapons: 31 });
    for (let tick = 0; tick < 60; tick++) {
      const keys = { fire: tick & 63, hook: (tick >> 2) & 1, jump: tick & 1, direction: 1 };
      play(1, {
        ...keys,
        wantedWeapon: 1 + (Math.floor(tick / 6) % 5),
        targetX: tick & 8 ? 50 : -9,
        targetY: 3,
      });
    }
    expect(game.now).toBe(60);
  }
});

describe('a run', () => {
  function recorded() {
    const recorder = new RunRecorder(5);
    const game = new Game(levelOf(mapOf(ROOM)), 5);
    for (let tick = 0; tick < 40; tick++) {
      if (tick % 25 === 0) for (const each of [game, recorder]) each.join(centre(2, 2), { jumps: 3 });
      const inputs = game.tees.map(({ id }) =>
        holding({ direction: 1, jump: (tick >> 2) & 1, nextWeapon: id * tick }),
      );
      game.tick(inputs);
      recorder.append(inputs);
    }
    return { game, run: recorder.toRun() };
  }

  test('plays again as it was played, through JSON and with a tee that joins late', () => {
    const { game, run } = recorded();
    expect(playRun(game.level, checkRun(JSON.parse(JSON.stringify(run)))).save()).toEqual(game.save());
    const { alive, x } = simulate(mapOf(ROOM), run).tees[1].state;
    expect([alive[23], x[23], alive[25]]).toEqual([0, null, 1]);
  });

  test.each([
    [() => 'text', 'not a run'],
    [(run) => ({ ...run, format: 2 }), 'has format 2'],
    [(run) => ({ ...run, ticks: 540_001 }), 'limit is 3 hours'],
    [(run) => ({ ...run, ticks: 41 }), 'tees[0].input.direction has 40 entries'],
    [(run) => ({ ...run, seed: 'x' }), 'seed must be a whole number'],
    [(run) => ({ ...run, tees: [] }), 'no list of tees'],
    [(run) => ({ ...run, tees: Array(65).fill(run.tees[0]) }), 'limit is 64'],
    [(run) => ({ ...run, tees: [{ ...run.tees[0], start: [1, NaN] }] }), 'tees[0].start must be'],
    [(run) => ({ ...run, tees: run.tees.toReversed() }), 'tees[1].joinTick'],
    [
      (run) => ((run.tees[1].input.jump[7] = 0.5), run),
      'tees[1].input.jump[7] must be a whole number from 0 to 1',
    ],
  ])('that is malformed is refused with the cause (%#)', (spoil, message) => {
    expect(() => simulate(mapOf(ROOM), spoil(recorded().run))).toThrow(message);
  });
});
