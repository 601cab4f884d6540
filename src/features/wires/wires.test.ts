import { beforeEach, expect, test } from 'vitest';
import { setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { leaveAllModes, leaveTopMode } from '../../editor/input/modes.ts';
import { cancelDrag } from '../../editor/input/pointer.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit, shownMap, undo } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { writeMap } from '../../mapfile/index.ts';
import { newMap } from '../../model/newRecords.ts';
import { RaceState, simulate } from '../../physics/index.ts';
import { drag, placed, pressAlong, startEditor, type Tile } from '../../testing/editorDriver.ts';
import { loadsInDDNet } from '../../testing/gameServers.ts';
import { setWireOptions, wireStore } from './wireState.ts';

/** Open in columns 1 to 48 and rows 3 to 19. */
const hall = transact(newMap(), (edit) => {
  for (let y = 0; y < 50; y++)
    for (let x = 0; x < 50; x++)
      if (x < 1 || x > 48 || y < 3 || y > 19) setTile(edit, 'game', x, y, { id: 1 });
  setTile(edit, 'game', 3, 19, { id: 192 });
});

beforeEach(() => {
  leaveAllModes();
  wireStore.setState(wireStore.getInitialState());
  startEditor(hall);
});

/** A tee that starts at rest in a tile and holds right. */
function walk([x, y]: Tile, ticks = 200) {
  const all = (value: number): number[] => Array(ticks).fill(value);
  const [direction, targetX, none] = [all(1), all(100), all(0)];
  const input = {
    direction,
    targetX,
    targetY: none,
    jump: none,
    hook: none,
    fire: none,
    wantedWeapon: none,
    kill: none,
  };
  const run = { format: 1, ticks, tees: [{ start: [x * 32 + 16, y * 32 + 16], input }] };
  return simulate(requireTab().map, run).tees[0].state;
}

const lastColumn = (from: Tile): number => Math.floor(walk(from).x.at(-1) / 32);
const lastNotice = (): string => noticeStore.getState().notices.at(-1)?.message ?? '';
const tilesWith = (kind, id: number): string[] =>
  Object.entries(placed(kind)).flatMap(([at, cell]) => (cell.id === id ? [at] : []));

async function draw(kind: string, from: Tile, to: Tile, partner?: Tile): Promise<void> {
  await runCommand(`wires.${kind}`);
  drag([from, to]);
  if (partner) drag([partner]);
}

test('a door from wall to wall blocks at every height, and its button opens it', async () => {
  await draw('door', [20, 1], [21, 25], [5, 19]);
  expect(placed('switch')).toEqual({
    '20,3': { id: 240, number: 1 },
    '20,4': { id: 212, number: 1 },
    '20,12': { id: 240, number: 1 },
    '20,13': { id: 212, number: 1 },
    '5,19': { id: 25, number: 1 },
  });
  for (let y = 3; y <= 19; y++) expect(lastColumn([18, y])).toBe(19);
  expect(lastColumn([3, 19])).toBe(48);
  expect((await loadsInDDNet(writeMap(requireTab().map))).loaded).toBe(true);
  undo();
  expect(requireTab().map.layers.size).toBe(hall.layers.size);
});

test('a diagonal door has no gap where its beams meet', async () => {
  await draw('door', [20, 3], [36, 19], [5, 19]);
  expect(tilesWith('switch', 240)).toEqual(['20,3', '26,9', '32,15']);
  expect(lastColumn([10, 19])).toBeLessThan(36);
  for (let x = 22; x < 35; x++) expect(walk([x, 3], 12).y.at(-1)).toBeLessThan((x - 17) * 32);
  expect(lastColumn([3, 19])).toBe(48);
});

test.each([
  [2, 210],
  [3, 210],
  [4, 211],
  [9, 212],
])('a drag over %i tiles takes length tile %i', async (tiles, id) => {
  setWireOptions({ button: 'none' });
  await draw('door', [10, 10], [10 + tiles, 10]);
  expect(placed('switch')).toEqual({ '10,10': { id: 240 }, '11,10': { id } });
});

test('a timed button opens the door only for its seconds', async () => {
  setWireOptions({ button: 'timed', openSeconds: 1 });
  await draw('door', [12, 19], [12, 3], [5, 19]);
  await draw('door', [45, 19], [45, 3], [7, 19]);
  expect(placed('switch')['7,19']).toEqual({ id: 23, number: 2, delay: 1 });
  expect(lastColumn([3, 19])).toBe(44);
});

test('a laser freezes until its button is touched, and a turning one is a single beam', async () => {
  await draw('laser', [20, 3], [20, 19], [5, 19]);
  expect(Math.max(...walk([10, 19]).freezeTicks)).toBeGreaterThan(0);
  expect(Math.max(...walk([3, 19]).freezeTicks)).toBe(0);
  setWireOptions({ laserId: 207, button: 'none' });
  await draw('laser', [25, 5], [45, 5]);
  expect(tilesWith('switch', 207)).toEqual(['25,5']);
});

test('cancelling the drag, or leaving before the button, changes nothing', async () => {
  await runCommand('wires.door');
  pressAlong([
    [20, 3],
    [20, 8],
  ]);
  expect(Object.keys(placed('switch', shownMap()))).toHaveLength(2);
  cancelDrag();
  expect(shownMap()).toBe(hall);
  drag([
    [20, 3],
    [20, 8],
  ]);
  leaveTopMode();
  expect([requireTab().map === hall, wireStore.getState().waiting]).toEqual([true, null]);
});

test('a door that would change another, or a button in a wall, is refused with the reason', async () => {
  await draw('door', [20, 3], [20, 8], [5, 25]);
  expect([requireTab().map === hall, lastNotice()]).toEqual([true, 'No tee can get there.']);
  drag([[5, 19]]);
  const { map } = requireTab();
  await draw('door', [21, 3], [21, 8]);
  expect(lastNotice()).toMatch(/^Too close to the door or laser at 20, 4/);
  await draw('door', [5, 19], [5, 10]);
  expect(lastNotice()).toBe('The switch layer already has a tile at 5, 19.');
  expect(requireTab().map).toBe(map);
});

test('lines reach both walls, keep freeze, count up, and time a run', async () => {
  applyEdit('Freeze', (edit) => setTile(edit, 'game', 6, 3, { id: 9 }));
  await draw('start', [6, 10], [6, 11]);
  expect([tilesWith('game', 33).length, tilesWith('game', 9), tilesWith('front', 33)]).toEqual([
    16,
    ['6,3'],
    ['6,3'],
  ]);
  await runCommand('wires.timeCheckpoint');
  drag([[10, 10]]);
  drag([[14, 10]]);
  undo();
  drag([[15, 10]]);
  drag([[17, 10]], { shift: true });
  expect([10, 14, 15, 17].map((x) => placed('game')[`${x},19`]?.id)).toEqual([35, undefined, 36, 36]);
  await draw('finish', [30, 0], [30, 30]);
  const state = walk([3, 19]);
  expect([...new Set(state.timeCheckpoint)]).toEqual([-1, 0, 1]);
  expect(state.raceState.at(-1)).toBe(RaceState.finished);
});

test('a line can keep to the drag, and time checkpoints end at 25', async () => {
  setWireOptions({ reachesWalls: false });
  await draw('timeCheckpoint', [10, 10], [12, 10]);
  expect(tilesWith('game', 35)).toEqual(['10,10', '11,10', '12,10']);
  applyEdit('Last', (edit) => setTile(edit, 'front', 6, 3, { id: 59 }));
  drag([[20, 10]]);
  expect(lastNotice()).toBe('Time checkpoint 25 is in use, and the game has no higher one.');
});

test('a teleport checkpoint comes with its exit, to which a tee returns', async () => {
  await draw('checkpoint', [6, 10], [6, 11], [8, 19]);
  await draw('checkpoint', [12, 10], [12, 11], [14, 19]);
  applyEdit('Return', (edit) => setTile(edit, 'tele', 20, 19, { id: 31, number: 255 }));
  const { x, teleCheckpoint } = walk([3, 19]);
  expect([teleCheckpoint.at(-1), Math.floor(Math.min(...x.slice(100)) / 32)]).toEqual([2, 14]);
});

test('a teleporter fills the open part of a rectangle, and takes a free number with its exit', async () => {
  await draw('teleporter', [7, 21], [6, 18], [30, 19]);
  expect([tilesWith('tele', 10), tilesWith('tele', 27)]).toEqual([
    ['6,18', '7,18', '6,19', '7,19'],
    ['30,19'],
  ]);
  expect(walk([3, 19], 30).x.at(-1)).toBeGreaterThan(30 * 32);
  setWireOptions({ keepsSpeed: true });
  await draw('teleporter', [7, 19], [8, 19], [40, 19]);
  expect([7, 8, 40].map((x) => placed('tele')[`${x},19`])).toEqual([
    { id: 10, number: 1 },
    { id: 26, number: 2 },
    { id: 27, number: 2 },
  ]);
  undo();
  undo();
  expect(requireTab().map.layers.size).toBe(hall.layers.size);
});

test.each<[string, Tile, Tile, Tile?]>([
  ['Drag through open space.', [5, 25], [8, 28]],
  ['Too large. Paint such a teleporter in the Tele layer.', [0, 0], [50, 49]],
  ['Click outside what you have just drawn.', [5, 19], [7, 19], [6, 19]],
])('a teleporter is refused: %s', async (reason, from, to, exit) => {
  await draw('teleporter', from, to, exit);
  expect([requireTab().map === hall, lastNotice()]).toEqual([true, reason]);
});

test.each(['edit.cancel', 'edit.undo'])(
  '%s drops what waits for its exit, and keeps the tool and the step before',
  async (id) => {
    await draw('teleporter', [5, 19], [5, 19]);
    await runCommand(id);
    expect(wireStore.getState()).toMatchObject({ kind: 'teleporter', waiting: null });
    await draw('door', [20, 3], [20, 19], [10, 19]);
    const { map } = requireTab();
    await draw('teleporter', [5, 19], [6, 19]);
    await runCommand(id);
    expect([requireTab().map === map, shownMap() === map]).toEqual([true, true]);
    drag([[7, 19]]);
    drag([[30, 19]]);
    expect([tilesWith('tele', 10), tilesWith('tele', 27)]).toEqual([['7,19'], ['30,19']]);
    await runCommand('edit.cancel');
    expect(wireStore.getState().kind).toBeNull();
  },
);
