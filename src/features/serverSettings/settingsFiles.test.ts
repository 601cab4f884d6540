import { beforeEach, expect, test } from 'vitest';
import { noticeStore } from '../../editor/shell/notices.ts';
import { undo } from '../../editor/tabs/editing.ts';
import { activeTab, requireTab, tabStore } from '../../editor/tabs/tabs.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { settingsFiles } from './settingsFiles.ts';

const drop = (content) =>
  settingsFiles.take({ file: new File([content], 'a.cfg'), path: 'a.cfg' }, activeTab());
const settings = () => requireTab().map.header.settings;
const notice = () => noticeStore.getState().notices.at(-1);
const TEXT = '\ufeff# Mine\r\nsv_team 2\r\n\r\n tune_zone_enter 1 "Grün"';

beforeEach(() => startEditor());

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
])('the lines of a file in %s become settings, once and in one step', async (_, bytes) => {
  await drop(bytes);
  await drop(bytes);
  expect(settings()).toEqual(['sv_team 2', 'tune_zone_enter 1 "Grün"']);
  expect(notice().message).toContain('already has');
  undo();
  expect(settings()).toEqual([]);
});

test('lines that a map cannot run are added only when asked for', async () => {
  await drop('sv_hit 0\nsv_team 1; sv_rcon_password abc');
  expect([settings(), notice().details]).toEqual([['sv_hit 0'], ['sv_rcon_password']]);
  notice().action.run();
  expect(settings()).toHaveLength(2);
});

test('a file that cannot be used says why and changes nothing', async () => {
  await expect(drop('# nothing')).rejects.toThrow('holds no settings');
  await expect(drop('sv_hit 0\0')).rejects.toThrow('cannot be read as text');
  await expect(drop(`sv_hit 0\ntune_zone_enter 1 ${'a'.repeat(300)}`)).rejects.toThrow('Too long');
  expect(settings()).toEqual([]);
  tabStore.setState({ tabs: [], active: null });
  await expect(drop('sv_hit 0')).rejects.toThrow('Open a map first');
});
