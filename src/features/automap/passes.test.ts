import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { outlineRules } from '../../edit/automap/outline.ts';
import { firstError } from '../../edit/automap/rules.ts';
import { planPass, runPass } from '../../edit/automap/textPass.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { readMap } from '../../mapfile/index.ts';
import { makeCell } from '../../model/cells.ts';
import { gridOf, layersInOrder } from '../../model/document.ts';
import { changedChunks, emptyGrid, idAt } from '../../model/tileGrid.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { inlineRunner } from '../../worker/inlineRunner.ts';
import { automapInWorker } from '../../worker/packedPass.ts';
import { applyRules } from './automapActions.ts';
import { automapWorker, editWithPass } from './passes.ts';
import { draftStore, rulesTextOf, setDraft } from './rulesLibrary.ts';

const rules = '[a]\nIndex 16\nPos 0 0 INDEX 5\nIndex 0\nPos 0 0 INDEX 6';
const job = { rules, position: 0, seed: 1 };
let layer, inWorker;
const grid = () => gridOf(requireTab().map, layer.id);
const paint = (x, y, id) => applyEdit('Paint', (edit) => edit.cells(layer.id).set(x, y, makeCell({ id })));
const resize = (side) =>
  applyEdit('Clear', (edit) => edit.setGrid(layer.id, emptyGrid('design', side, side)));
const automap = (fields) =>
  editWithPass(requireTab(), { label: 'Automap', layerId: layer.id, jobFor: () => ({ ...job, ...fields }) });

beforeEach(() => {
  const { map } = readMap(readFileSync(stockMapPath('maps/dm1.map')));
  layer = layersInOrder(map).findLast(({ kind }) => kind === 'design');
  startEditor(map);
  inWorker = vi.fn((pass, controls) => automapInWorker(inlineRunner, pass, controls));
  automapWorker.provide({ runPass: inWorker });
  resize(1000);
});

test('only a large layer or long rules go to a worker', async () => {
  await automap();
  resize(100);
  await automap();
  expect(inWorker).toHaveBeenCalledTimes(1);
  await automap({ rules: rules + '\nIndex 1'.repeat(20_000) });
  expect(inWorker).toHaveBeenCalledTimes(2);
});

test.each([undefined, 1])('a worker gives the same tiles, with the reference %s', async (referenceId) => {
  paint(500, 500, 5);
  paint(700, 700, 6);
  const fields = { referenceId, rules: `${rules}\nIndex 9\nPos 0 0 INDEX 1\nRandom 2` };
  const wanted = runPass(planPass(requireTab().map, layer.id, { ...job, ...fields }));
  expect(changedChunks(grid(), wanted).length).toBeGreaterThan(1);
  await automap(fields);
  expect(changedChunks(grid(), wanted)).toEqual([]);
});

test('chunks that a long pass leaves alone are shared, and an edit made meanwhile is kept', async () => {
  paint(900, 900, 7);
  const untouched = grid().rows[28][28];
  const done = automap();
  paint(4, 4, 5);
  await done;
  expect(idAt(grid(), 4, 4)).toBe(16);
  expect(grid().rows[28][28]).toBe(untouched);
});

test('what is typed while rules are applied stays a draft', async () => {
  const done = applyRules(layer, 'own', job);
  setDraft('own', `${rules}\n# more`);
  await done;
  expect([rulesTextOf('own'), draftStore.getState().texts.get('own')]).toEqual([rules, `${rules}\n# more`]);
});

test('an outline of endless problems is cut short, but keeps why a section does not run', () => {
  const outline = outlineRules(`[a]\n${'nonsense\n'.repeat(5000)}[b]\nIndex\nIndex`);
  expect(outline.problems).toHaveLength(1001);
  expect(firstError(outline, 1).line).toBe(5003);
});
