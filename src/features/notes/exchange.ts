import { companionOpener, pickCompanions } from '../../editor/files/companionFiles.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { bareMapName } from '../../editor/files/mapFiles.ts';
import { readTextFile } from '../../editor/files/textFile.ts';
import { notify } from '../../editor/shell/notices.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import { findTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { decodeTextFile } from '../../model/text.ts';
import { counted } from '../../model/words.ts';
import { inheritances } from '../autosave/inheritSideData.ts';
import { mergedNotes } from './note.ts';
import { NOTE_FILE_FORMAT, noteFileText, readNoteFile } from './noteFile.ts';
import { notesIn, setNotes } from './noteState.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const HEAD_BYTES = 512;
const MOST_FAULTS_SHOWN = 10;

async function takeNotes(tab: MapTab, file: Blob, fileName: string): Promise<void> {
  const { mapName, notes, faults } = readNoteFile(await readTextFile(file, 'file of notes', MAX_FILE_BYTES));
  await inheritances.get(tab.id);
  if (!findTab(tab.id)) return;
  const before = new Set(notesIn(tab));
  const merged = mergedNotes(notesIn(tab), notes);
  setNotes(tab, merged);
  showDrawer('notes');
  const added = merged.length - before.size;
  const updated = merged.filter((note) => !before.has(note)).length - added;
  const warnings = [
    ...(faults.length > 0 ? [`${counted(faults.length, 'note')} could not be read.`] : []),
    ...(mapName && mapName !== bareMapName(tab.name)
      ? [`It was made for ${mapName}, so pins may be off.`]
      : []),
  ];
  const summary = `${fileName}: ${counted(added, 'note')} added${updated > 0 ? `, ${updated} updated` : ''}.`;
  notify(warnings.length > 0 ? 'warning' : 'info', [summary, ...warnings].join(' '), {
    tabId: tab.id,
    ...(faults.length > 0 && { details: faults.slice(0, MOST_FAULTS_SHOWN), lasting: true }),
  });
}

/** Runs are JSON too, and files get renamed, so the start of the text decides where the name does not. */
async function holdsNotes(file: Blob, fileName: string): Promise<boolean> {
  if (/\.notes( ?\(\d+\))?\.json$/i.test(fileName)) return true;
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return decodeTextFile(head).includes(`"${NOTE_FILE_FORMAT}"`);
}

export const noteFileOpener = companionOpener(holdsNotes, takeNotes);

export const pickNoteFiles = (): Promise<void> => pickCompanions('.json');

export function exportNotes(tab: MapTab): void {
  const file = new Blob([noteFileText(bareMapName(tab.name), notesIn(tab))], { type: 'application/json' });
  if (file.size > MAX_FILE_BYTES)
    throw new Error(
      `A file of notes can be ${MAX_FILE_BYTES / 2 ** 20} MiB at most. Delete some notes with runs.`,
    );
  fileServices.get().download(file, `${bareMapName(tab.name)}.notes.json`);
}
