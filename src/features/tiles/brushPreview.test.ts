import { expect, test } from 'vitest';
import { makeBrush } from '../../edit/tiles/brush.ts';
import { leavePointer, movePointer } from '../../editor/input/pointer.ts';
import { shownMap } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { screenStore, setCamera } from '../../editor/view/camera.ts';
import { makeCell } from '../../model/cells.ts';
import { physicsGrid } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { changedChunks, idAt } from '../../model/tileGrid.ts';
import { drag, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { setBrush } from './brushState.ts';

const shownGame = () => physicsGrid(shownMap(), 'game');
const previewedChunks = () => changedChunks(physicsGrid(requireTab().map, 'game'), shownGame()).length;
const zoomTo = (zoom: number) => setCamera({ centerX: 16, centerY: 16, zoom });

test('a huge brush is previewed as far as the view reaches, and painted whole', () => {
  startEditor(newMap(800, 800));
  screenStore.setState({ width: 1280, height: 720 });
  zoomTo(1);
  setBrush(makeBrush('game', { width: 800, height: 800 }, () => makeCell({ id: 1 })));
  movePointer(sampleAt([0, 0]));
  expect([idAt(shownGame(), 10, 10), idAt(shownGame(), 80, 10)]).toEqual([1, 0]);
  expect(previewedChunks()).toBeLessThanOrEqual(4);
  zoomTo(4);
  expect(idAt(shownGame(), 80, 10)).toBe(1);
  zoomTo(100);
  expect(previewedChunks()).toBe(0);
  zoomTo(1);
  drag([[0, 0]]);
  leavePointer();
  expect(idAt(shownGame(), 799, 799)).toBe(1);
});
