import { addSettings } from '../../edit/settings.ts';
import type { FileTaker } from '../../editor/files/fileTaker.ts';
import { readTextFile } from '../../editor/files/textFile.ts';
import { notify } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { findTab } from '../../editor/tabs/tabs.ts';
import { LIMITS } from '../../model/limits.ts';
import { linesOfText, parseSetting } from '../../model/settings/index.ts';
import { counted } from '../../model/words.ts';
import { showSettings } from './settingsCommands.ts';

const MOST_NAMES_SHOWN = 8;

const unknownNamesIn = (line: string): string[] =>
  parseSetting(line).flatMap(({ name, command }) => (command ? [] : [name.text]));

function addLines(tabId: string, lines: readonly string[]): void {
  applyEdit('Add settings', (edit) => addSettings(edit, lines), { tabId });
  showSettings('lines');
}

/** Every player downloads a map's settings, and a server's own file holds its passwords. So unknown lines wait. */
function addFileLines(tabId: string, fileName: string, text: string): void {
  const present = new Set(findTab(tabId)?.map.header.settings);
  const lines = linesOfText(text).filter((line) => parseSetting(line).length > 0);
  if (lines.length === 0) throw new Error(`${fileName} holds no settings.`);
  const fresh = lines.filter((line) => !present.has(line));
  if (fresh.length === 0) return notify('info', `The map already has every setting of ${fileName}.`);
  const known = fresh.filter((line) => unknownNamesIn(line).length === 0);
  const unknown = fresh.filter((line) => unknownNamesIn(line).length > 0);
  if (known.length > 0) addLines(tabId, known);
  const news = `Added ${counted(known.length, 'server setting')} from ${fileName}.`;
  if (unknown.length === 0) return notify('info', news);
  notify(
    'warning',
    `${news} Left out ${counted(unknown.length, 'line')} that DDNet does not run from a map.`,
    {
      details: [...new Set(unknown.flatMap(unknownNamesIn))].slice(0, MOST_NAMES_SHOWN),
      lasting: true,
      action: { label: 'Add anyway', run: () => addLines(tabId, unknown) },
    },
  );
}

export const settingsFiles: FileTaker = {
  accepts: ({ path }) => /\.cfg$/i.test(path),
  async take({ file }, tab) {
    if (!tab) throw new Error(`Open a map first. The lines of ${file.name} then become its server settings.`);
    addFileLines(tab.id, file.name, await readTextFile(file, 'settings file', LIMITS.settingsBytes));
  },
};
