import { beforeEach, expect, test, vi } from 'vitest';
import { setTile } from '../../edit/tileAccess.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Steps } from '../../model/steps.ts';
import { placed, startEditor } from '../../testing/editorDriver.ts';
import { inSlices } from '../shell/slices.ts';
import { taskStore } from '../shell/tasks.ts';
import { applyEdit } from './editing.ts';
import { applyLongEdit } from './longEdit.ts';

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
