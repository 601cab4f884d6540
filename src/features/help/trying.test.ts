import { beforeEach, expect, test, vi } from 'vitest';
import { themeOf } from '../../edit/dress/themes/index.ts';
import { templateMap } from '../../edit/templates/index.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { getTile } from '../../index.ts';
import { drag, pick, startEditor } from '../../testing/editorDriver.ts';
import { stockMap } from '../../testing/partDriver.ts';
import { gameSoundServices } from '../gameSounds/gameSoundState.ts';
import { deviceServices, hasSession } from '../play/playState.ts';
import { STEP_IDS, dismissFirstSteps, firstStepStore, offersFirstSteps } from './firstSteps.ts';
import { tryStep, tryStepInNewMap } from './trying.ts';

const done = () => STEP_IDS.filter((id) => firstStepStore.getState()[id]);
const guidance = () => noticeStore.getState().notices.find(({ key }) => key === 'first-step');

beforeEach(() => {
  vi.stubGlobal('requestAnimationFrame', () => 0);
  gameSoundServices.provide({ prepare() {}, play() {} });
  startEditor();
  firstStepStore.setState(firstStepStore.getInitialState());
  fileServices.provide({ whenFeaturesStarted: async () => {} });
  deviceServices.provide({ attach: () => () => {} });
});

test('Paint hands over a brush with ground, whatever was in use, and the stroke ticks it off', () => {
  pick('tele', 26);
  chooseTool('eraser');
  tryStep('paint');
  expect([done(), guidance()?.message]).toEqual([[], expect.stringContaining('Drag')]);
  drag([[3, 3]]);
  expect(getTile(requireTab().map, 'game', 3, 3).id).toBe(1);
  expect([done(), guidance()]).toEqual([['paint'], undefined]);
});

test('Dress opens a bare course and offers a theme, which alone ticks it off', async () => {
  await tryStepInNewMap('dress');
  expect([themeOf(requireTab().map), done()]).toEqual([undefined, []]);
  await guidance().action.run();
  expect([themeOf(requireTab().map), done()]).toEqual(['grass', ['dress']]);
});

test('a map with a design of its own is dressed in its style, and gets no theme', () => {
  startEditor(stockMap('dm1'));
  const { map } = requireTab();
  tryStep('dress');
  expect(requireTab().map).toBe(map);
  drag([[30, 3]]);
  const redrawn = [...requireTab().map.grids].filter(([id, grid]) => grid !== map.grids.get(id));
  expect(redrawn.map(([, { kind }]) => kind)).toContain('design');
  expect([themeOf(requireTab().map), done()]).toEqual([undefined, ['paint', 'dress']]);
});

test('the offer ends once all three are done by any way, or when it is put away', async () => {
  startEditor(templateMap('race'));
  pick('game', 3);
  drag([[5, 5]]);
  expect(done()).toEqual(['paint']);
  await runCommand('theme.night');
  expect([done(), offersFirstSteps()]).toEqual([['paint', 'dress'], true]);
  tryStep('paint');
  await tryStep('play');
  expect([hasSession(), offersFirstSteps(), guidance()]).toEqual([true, false, undefined]);
  await runCommand('play.stop');

  firstStepStore.setState(firstStepStore.getInitialState());
  dismissFirstSteps();
  expect([done(), offersFirstSteps()]).toEqual([[], false]);
});
