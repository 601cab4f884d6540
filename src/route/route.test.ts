import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setTile } from '../edit/tileAccess.ts';
import { transact } from '../edit/transaction.ts';
import { RouteError, findRoute, readMap, simulate } from '../index.ts';
import { physicsGrid } from '../model/document.ts';
import { cellAt } from '../model/tileGrid.ts';
import { levelOf } from '../physics/index.ts';
import { corpusPath, hasCorpus } from '../testing/corpus.ts';
import { HALL, courseOf } from '../testing/playCourse.ts';
import { shortRaceMap, walkingRun } from '../testing/shortRace.ts';
import { RouteFinder } from './index.ts';

const TICKS = 150_000;
const search = (map, options = {}) => findRoute(map, { ticks: TICKS, seed: 1, ...options });
const stateOf = (map, run) => simulate(map, JSON.parse(JSON.stringify(run))).tees[0].state;
const tilesOf = ({ x, y }) => x.map((_, tick) => ({ x: x[tick] >> 5, y: y[tick] >> 5 }));
const withTiles = (map, ...tiles) =>
  transact(map, (edit) => tiles.forEach(([layer, x, y, fields]) => setTile(edit, layer, x, y, fields)));

function expectFinish(map, options = {}) {
  const answer = search(map, options);
  expect(answer.found).toBe(true);
  const state = stateOf(map, answer.run);
  expect(state.raceState.indexOf(3) + 1).toBe(answer.routeTicks);
  expect(answer.route.raceTicks).toBe(state.raceTicks.at(-1));
  return { ...answer, tiles: tilesOf(state) };
}

const TWO_WAYS = courseOf(`
  ######################
  #....................#
  #....................#
  #.......######.......#
  #.......######.......#
  #.S..[....c........].#
  ######################`);

const TWO_ROOMS = courseOf(`
  #####################
  #........#.....#....#
  #........#.....#....#
  #.S..[..T#..E..#...]#
  #####################`);

test('the same seed and ticks give the same route, tidied and within the ticks', () => {
  const { route, ticksSimulated, run } = expectFinish(TWO_WAYS);
  expect(search(TWO_WAYS).run).toEqual(run);
  expect(ticksSimulated).toBeLessThanOrEqual(TICKS);
  expect(run.ticks).toBeLessThanOrEqual(route.untidyTicks);
  expect(route).toMatchObject({ dependsOnExit: false, tightMoments: [] });
  for (const ticks of [1, 50, 400, 3000, 20_000])
    expect(search(TWO_WAYS, { ticks }).ticksSimulated).toBeLessThanOrEqual(ticks);
});

test('a route keeps out of an area, and off a checkpoint', () => {
  const isInTunnel = ({ x, y }) => x === 10 && y === 5;
  expect(
    expectFinish(TWO_WAYS, { avoid: [{ x: 10, y: 1, width: 1, height: 2 }] }).tiles.some(isInTunnel),
  ).toBe(true);
  expect(
    expectFinish(TWO_WAYS, { avoid: [{ x: 10, y: 5, width: 1, height: 1 }] }).tiles.some(isInTunnel),
  ).toBe(false);
  expect(expectFinish(TWO_WAYS, { missing: { kind: 'time', number: 1 } }).tiles.some(isInTunnel)).toBe(false);
});

test('a fast tee does not get through an avoided tile between two ticks', () => {
  const shaft = courseOf(['###', '#S#', ...Array(90).fill('#.#'), '###'].join('\n'));
  const question = {
    from: { x: 1, y: 1 },
    to: { x: 1, y: 91 },
    avoid: [{ x: 1, y: 88, width: 1, height: 1 }],
  };
  // With a telegun, walls prove nothing, so the search has to judge each move.
  const answer = search(withTiles(shaft, ['game', 1, 2, { id: 96 }]), { ...question, ticks: 20_000 });
  expect(answer).toMatchObject({ found: false, walledOff: null });
});

test('walls prove at once that there is no way, and nothing else does', () => {
  expect(search(TWO_ROOMS)).toMatchObject({ found: false, walledOff: 'finish', ticksSearched: 0 });
  expect(search(TWO_ROOMS, { to: { x: 17, y: 3 } }).walledOff).toBe('place');
  expect(search(TWO_ROOMS, { to: { x: 14, y: 3 } }).found).toBe(true);
  const frozen = withTiles(TWO_WAYS, ...[1, 2, 5].map((y) => ['game', 11, y, { id: 12 }]), [
    'game',
    17,
    5,
    { id: 9 },
  ]);
  const stuck = search(withTiles(frozen, ...[1, 2, 3, 4, 5].map((y) => ['game', 17, y, { id: 2 }])), {
    ticks: 20_000,
  });
  expect(stuck).toMatchObject({ found: false, walledOff: null, furthest: { mayNeedTwo: true } });
  expect(stuck.furthest.tile.x).toBeGreaterThan(10);
});

test('a route that needs the second exit of a teleporter has a seed, and says so', () => {
  const { route } = expectFinish(withTiles(TWO_ROOMS, ['tele', 17, 3, { id: 27, number: 1 }]));
  expect(route).toMatchObject({ dependsOnExit: true, run: { seed: expect.any(Number) } });
});

test('a tee with the ground jump alone gets up a step', () => {
  const step = courseOf(`
    ############
    #..........#
    #..........#
    #..........#
    #........].#
    #.S.[..#####
    ############`);
  const unhookable = transact(step, (edit) => {
    for (let y = 0; y < 7; y++)
      for (let x = 0; x < 12; x++)
        if (cellAt(physicsGrid(step, 'game'), x, y).id === 1) setTile(edit, 'game', x, y, { id: 3 });
    setTile(edit, 'switch', 2, 5, { id: 7, number: 1, delay: 255 });
  });
  expect(stateOf(unhookable, expectFinish(unhookable).run).jumps.at(-1)).toBe(-1);
});

test('a search goes on from the end of a run', () => {
  const [map, walk] = [shortRaceMap(), walkingRun()];
  const input = Object.fromEntries(
    Object.entries(walk.tees[0].input).map(([key, all]) => [key, all.slice(0, 30)]),
  );
  const opening = { ...walk, ticks: 30, tees: [{ ...walk.tees[0], input }] };
  const { run } = expectFinish(map, { after: { run: opening, teeId: 0 } });
  expect(stateOf(map, run).x.slice(0, 30)).toEqual(stateOf(map, opening).x);
});

test('exploring names ways out of the map and what was never touched', () => {
  const map = withTiles(
    TWO_ROOMS,
    ['game', 13, 4, { id: 0 }],
    ['game', 6, 3, { id: 199 }],
    ['game', 17, 2, { id: 200 }],
    ['switch', 18, 1, { id: 25, number: 4 }],
    ['switch', 18, 2, { id: 25, number: 4 }],
  );
  const finder = new RouteFinder(levelOf(map), { to: 'everywhere' }, { ticks: 30_000 });
  while (finder.phase !== 'done') finder.advance();
  expect(finder.coverage()).toEqual({
    waysOut: [{ x: 13, y: 4 }],
    untouched: [
      { kind: 'pickup', tile: { x: 17, y: 2 }, id: 200, number: 0 },
      { kind: 'button', tile: { x: 18, y: 1 }, id: 25, number: 4 },
    ],
  });
  expect(finder.takeReached()).toHaveLength(8 * 3 + 5 * 3 + 1);
});

test.each([
  ['This map has no spawn.', HALL.replace('S', '.'), {}],
  ['This map has no start line.', HALL.replace('[', '.'), {}],
  ['This map has no finish.', HALL.replace(']', '.'), {}],
  ['The start at 0,0 is inside a wall.', HALL, { from: { x: 0, y: 0 } }],
  ['The goal at 3,8 is inside a wall.', HALL, { to: { x: 3, y: 8 } }],
  ['The goal at 40,3 is off the map, which has 40×9 tiles.', HALL, { to: { x: 40, y: 3 } }],
  ['The area to avoid covers the spawn at 2,7.', HALL, { avoid: [{ x: 1, y: 6, width: 2, height: 2 }] }],
  ['The area to avoid covers the whole start line.', HALL, { avoid: [{ x: 5, y: 7, width: 1, height: 1 }] }],
  ['This map has no tele checkpoint 2.', HALL, { missing: { kind: 'tele', number: 2 } }],
  ['The ticks and the seconds must be above 0.', HALL, { ticks: 0 }],
])('%s', (message, drawing, options) => {
  expect(() => search(courseOf(drawing), options)).toThrow(new RouteError(message));
});

describe.skipIf(!hasCorpus)('the made maps', () => {
  const made = (name) => readMap(readFileSync(corpusPath(`routes/maps/${name}.map`))).map;
  const avoid = [{ x: 31, y: 28, width: 26, height: 12 }];
  const replaced = (map, layer, isIt, fields) =>
    transact(map, (edit) => {
      const grid = physicsGrid(map, layer);
      for (let y = 0; y < grid.height; y++)
        for (let x = 0; x < grid.width; x++) if (isIt(cellAt(grid, x, y))) setTile(edit, layer, x, y, fields);
    });

  test.each([
    ['hook-swing', 'game', ({ id }) => id === 1, { id: 3 }],
    ['rocket-jump', 'game', ({ id }) => id === 200, { id: 0 }],
    ['door-detour', 'switch', ({ id }) => id === 25 || id === 23, { id: 0 }],
    ['tele-checkpoint', 'tele', ({ id, number }) => id === 29 && number === 2, { id: 0 }],
  ])('%s has a route, and none without what it needs', (name, layer, isIt, fields) => {
    const map = made(`made-${name}`);
    expectFinish(map, { ticks: 60_000 });
    expect(search(replaced(map, layer, isIt, fields), { ticks: 60_000 }).found).toBe(false);
  });

  test('a skip is found through a slit, and not once that is shut', () => {
    const { tiles } = expectFinish(made('made-skip-open'), { avoid, ticks: 30_000 });
    expect(tiles.filter(({ x, y }) => x >= 31 && x < 57 && y >= 28 && y < 40)).toEqual([]);
    expect(search(made('made-skip-closed'), { avoid, ticks: 30_000 }).found).toBe(false);
    expect(search(made('made-sealed-finish')).walledOff).toBe('finish');
  });

  test('a swing over freeze has tight moments', () => {
    expect(search(made('made-hook-swing'), { ticks: 400_000 }).route.tightMoments).not.toHaveLength(0);
  });

  test('a search with little memory thins its states and still finds a route that holds', () => {
    const { ticksSearched } = expectFinish(made('run_over_mars'), { memoryMb: 24, ticks: 600_000 });
    expect(ticksSearched).not.toBe(search(made('run_over_mars'), { ticks: 3 * ticksSearched }).ticksSearched);
  }, 60_000);
});
