import { expect, test } from 'vitest';
import { resizeMap, shiftMap } from '../../edit/layers/wholeMap.ts';
import { applyEdit, undo } from '../../editor/tabs/editing.ts';
import { cameraStore, setCamera } from '../../editor/view/camera.ts';
import { newMap } from '../../model/newRecords.ts';
import { startEditor } from '../../testing/editorDriver.ts';

const camera = () => cameraStore.getState().camera;

test('the view stays on its tiles through a resize and its undo, and lets a shift be seen', () => {
  startEditor(newMap(50, 50));
  setCamera({ centerX: 100, centerY: 200 });
  applyEdit('Resize', (edit) => resizeMap(edit, { width: 60, height: 52 }, { x: 1, y: 1 }));
  expect(camera()).toMatchObject({ centerX: 420, centerY: 264 });
  undo();
  expect(camera()).toMatchObject({ centerX: 100, centerY: 200 });
  applyEdit('Shift', (edit) => shiftMap(edit, { x: 3, y: 0 }));
  expect(camera()).toMatchObject({ centerX: 100, centerY: 200 });
});
