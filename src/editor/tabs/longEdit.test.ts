import { beforeEach, expect, test, vi } from 'vitest';
import { getTile, setTile } from '../../edit/tileAccess.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Steps } from '../../model/steps.ts';
import { placed, startEditor } from '../../testing/editorDriver.ts';
import { inSlices } from '../shell/slices.ts';
import { taskStore } from '../shell/tasks.ts';
import { applyEdit, goToStep, undo } from './editing.ts';
import { applyLongEdit } from './longEdit.ts';
import { readMap } from '../../mapfile/index.ts';
import { fakeDiskFile, provideFakeFiles } from '../../testing/fakeFiles.ts';
import { runCommand } from '../commands/registry.ts';
import { closeMap, saveTo } from '../files/saving.ts';
import { dialogStore } from '../shell/dialogs.ts';
import { hasUnsavedWork, requireTab } from './tabs.ts';

const put =
  (x: number): Operation =>
  (edit) =>
    setTile(edit, 'game', x, 0, { id: 1 });

beforeEach(() => startEditor());

test('work that another edit outdates starts again, unless it read nothing of that', async () => {
  const prepare = vi.fn(async () => put(1));
  const outdated = applyLongEdit('Long', prepare);
  applyEdit('Short', put(2));
  await outdated;
  expect([prepare.mock.calls.length, Object.keys(placed('game'))]).toEqual([2, ['1,0', '2,0']]);

  const untouched = applyLongEdit('Long', prepare, { reads: (map) => [map.images.size] });
  applyEdit('Short', put(3));
  await untouched;
  expect(prepare).toHaveBeenCalledTimes(3);
});

test('work in slices shows progress, and changes nothing once it is cancelled', async () => {
  function* untilShown(): Steps<Operation> {
    while (taskStore.getState().tasks.length === 0) yield 0.5;
    taskStore.getState().tasks[0].cancel();
    return put(1);
  }
  const edit = applyLongEdit('Long', (_, controls) => inSlices(untilShown(), controls));
  await expect(edit).rejects.toMatchObject({ name: 'AbortError' });
  expect([placed('game'), taskStore.getState().tasks]).toEqual([{}, []]);
});

/** A long edit whose work takes until `finish` is called. `ended` gives the name of its error, if it has one. */
function heldEdit(x: number) {
  let finish;
  const prepared = new Promise<Operation>((resolve) => (finish = () => resolve(put(x))));
  const ended = applyLongEdit(`Long ${x}`, () => prepared).catch(({ name }) => name);
  return { finish: () => (finish(), ended) };
}
const cells = () => Object.keys(placed('game'));

test.each([
  ['the only edit', [], []],
  ['an edit after another', [2], ['2,0']],
])('undo stops %s while it is worked out, and takes back nothing else', async (_, earlier, kept) => {
  for (const x of earlier) applyEdit('Short', put(x));
  const long = heldEdit(1);
  await runCommand('edit.undo');
  expect([await long.finish(), cells()]).toEqual(['AbortError', kept]);
});

test('undo first takes back what was done after a long edit began', async () => {
  const long = heldEdit(1);
  applyEdit('Short', put(2));
  undo();
  await long.finish();
  expect(cells()).toEqual(['1,0']);
});

test('going back in the history stops a long edit, so that the steps can be redone', async () => {
  applyEdit('Short', put(2));
  const long = heldEdit(1);
  goToStep(0);
  await long.finish();
  goToStep(1);
  expect(cells()).toEqual(['2,0']);
});

test('long edits land in the order in which they were asked for, and undo stops the last', async () => {
  const [first, second, third] = [1, 2, 3].map(heldEdit);
  const secondEnded = second.finish();
  await new Promise((resolve) => setTimeout(resolve));
  await Promise.all([first.finish(), secondEnded]);
  await new Promise((resolve) => setTimeout(resolve));
  undo();
  await third.finish();
  expect(requireTab().history.steps.map(({ label }) => label)).toEqual(['Long 1', 'Long 2']);
  expect(cells()).toEqual(['1,0', '2,0']);
});

test('a save waits for a long edit, and has it', async () => {
  provideFakeFiles();
  const disk = fakeDiskFile('a.map', new Uint8Array());
  const long = heldEdit(1);
  const saving = saveTo({ name: 'a.map', handle: disk });
  await new Promise((resolve) => setTimeout(resolve));
  await Promise.all([long.finish(), saving]);
  const { map } = readMap(new Uint8Array(await disk.file.arrayBuffer()));
  expect([getTile(map, 'game', 1, 0).id, hasUnsavedWork(requireTab())]).toEqual([1, false]);
});

test('closing the map asks first, and ends the work without an error', async () => {
  const long = heldEdit(1);
  const closing = closeMap();
  dialogStore.getState().question.settle('discard');
  await closing;
  expect(await long.finish()).toBe('AbortError');
});
