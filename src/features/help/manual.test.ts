import { beforeEach, expect, test } from 'vitest';
import { manualFiles } from '../../../scripts/manual/files.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { chooseTool, tools } from '../../editor/input/tools.ts';
import { featureDialogs, openDialog } from '../../editor/shell/dialogs.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { contentsTabs, drawerTabs } from '../../editor/shell/panels.ts';
import { subjects } from '../../editor/shell/subjects.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab, tabStore } from '../../editor/tabs/tabs.ts';
import { layersInOrder } from '../../model/document.ts';
import { pick, startEditor } from '../../testing/editorDriver.ts';
import { WIRE_NAMES } from '../wires/wireState.ts';
import { helpCommands } from './helpCommands.ts';
import { manualServices } from './manual.ts';
import { manualAddress } from './manualAddress.ts';

const files = manualFiles('.', '');
const declared = subjects.all().flatMap((each) => Object.entries(each));

let shown: string[];
let focused: string | undefined;
let allowsTabs: boolean;

beforeEach(() => {
  startEditor();
  [shown, focused, allowsTabs] = [[], undefined, true];
  manualServices.provide({
    show: (address) => allowsTabs && shown.push(address) > 0,
    focusedSubject: () => focused,
  });
});

function exists(address: string): boolean {
  const [file, anchor] = address.replace('manual/', '').split('#');
  return String(files.get(file)).includes(anchor ? ` id="${anchor}"` : '<h1');
}

async function helpedWith(): Promise<string | undefined> {
  await runCommand('help.manual');
  return shown.at(-1);
}

test('each subject, and each entry of the Help menu, names a page and a heading that exist', async () => {
  for (const { id, menu } of helpCommands) if (menu?.[1] === 'manual') await runCommand(id);
  const addresses = [...shown, ...declared.map(([place]) => manualAddress(place))];
  expect(addresses.filter((address) => !exists(address))).toEqual([]);
});

test('every dialog, panel and tool is a subject, and none is declared twice', () => {
  const all = declared.flatMap(([, listed]) => listed);
  const wanted = [
    ...featureDialogs.all().flatMap((dialogs) => Object.keys(dialogs).map((id) => `dialog:${id}`)),
    ...[...drawerTabs.all(), ...contentsTabs.all()].map(({ id }) => `panel:${id}`),
    ...tools.all().map(({ id }) => `tool:${id}`),
    ...Object.keys(WIRE_NAMES).map((kind) => `tool:${kind}`),
  ];
  expect(wanted.filter((subject) => !all.includes(subject))).toEqual([]);
  expect(all).toEqual([...new Set(all)]);
});

test('a dialog comes before a mode, that before the focus, that before the tool, and that before the layer', async () => {
  select(layersInOrder(requireTab().map).find(({ type }) => type === 'quads').id);
  expect(await helpedWith()).toBe('manual/quads.html#quads');
  pick('game', 1);
  expect(await helpedWith()).toBe('manual/tiles.html#the-brush');
  pick('tune', 68);
  expect(await helpedWith()).toBe('manual/layers.html#tune-zones');
  chooseTool('ruler');
  expect(await helpedWith()).toBe('manual/tiles.html#the-ruler');
  focused = 'panel:edit';
  expect(await helpedWith(), 'a panel without a subject').toBe('manual/tiles.html#the-ruler');
  focused = 'panel:problems';
  expect(await helpedWith()).toBe('manual/checks.html');
  await runCommand('play.fromPointer');
  expect(await helpedWith()).toBe('manual/playing.html');
  openDialog('shrink');
  expect(await helpedWith()).toBe('manual/map-files.html#shrinking');
});

test('without a map it opens at the index, by a click if the browser refuses the key', async () => {
  tabStore.setState({ tabs: [], active: null });
  allowsTabs = false;
  expect(await helpedWith()).toBeUndefined();
  allowsTabs = true;
  noticeStore.getState().notices[0].action.run();
  expect(shown).toEqual(['manual/index.html']);
});
