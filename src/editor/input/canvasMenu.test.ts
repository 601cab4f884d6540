import { beforeEach, expect, test } from 'vitest';
import { brushStore } from '../../features/tiles/brushState.ts';
import { TileId } from '../../model/catalogue.ts';
import { drag, pick, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { runCommand, sectionsAtPlace } from '../commands/registry.ts';
import { requireTab } from '../tabs/tabs.ts';
import { canvasMenuPlace, canvasMenuStore, closeCanvasMenu } from '../view/canvasMenu.ts';
import { actingAt } from './actingAt.ts';
import { enterMode, leaveAllModes } from './modes.ts';
import { panTool } from './panTool.ts';
import { leavePointer, pointerStore, pressPointer } from './pointer.ts';

const rightClick = (x, y) => pressPointer(sampleAt([x, y]), 'secondary');
const listed = () => sectionsAtPlace().flatMap(([, commands]) => commands.map(({ id }) => id));

beforeEach(() => {
  startEditor();
  closeCanvasMenu();
});

test('a right click drops the brush, and only the next one opens the menu', () => {
  pick('game', TileId.freeze);
  rightClick(4, 5);
  expect([brushStore.getState().brush, canvasMenuPlace()]).toEqual([null, null]);
  rightClick(4, 5);
  expect(canvasMenuPlace()).toEqual({ x: 4, y: 5 });
  expect(listed()).toContain('edit.paste');
  expect(listed()).not.toContain('edit.copy');
});

test('a right click inside the selection keeps it for the menu, and one outside deselects', async () => {
  await runCommand('tool.select');
  drag([
    [2, 2],
    [6, 6],
  ]);
  rightClick(4, 5);
  expect(listed()).toContain('edit.copy');
  expect(canvasMenuPlace()).toEqual({ x: 4, y: 5 });
  closeCanvasMenu();
  rightClick(9, 5);
  expect([requireTab().selectedTiles.size, canvasMenuPlace()]).toEqual([0, null]);
});

test('a mode has no menu', () => {
  enterMode({ tool: panTool });
  rightClick(4, 5);
  leaveAllModes();
  expect(canvasMenuPlace()).toBeNull();
});

test('a chosen command sees the clicked place as the pointer, and a later one does not', () => {
  rightClick(4, 5);
  leavePointer();
  const seen = () => [canvasMenuPlace(), pointerStore.getState().input?.tile ?? null];
  const tile = { x: 4, y: 5 };
  expect(actingAt(canvasMenuStore.getState().place, seen)).toEqual([tile, tile]);
  expect(seen()).toEqual([null, null]);
});
