import { notify } from '../../editor/shell/notices.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { randomId } from '../../model/ids.ts';
import type { Rect } from '../../model/records.ts';
import type { Run } from '../../physics/run.ts';
import { checkMessage, checkNote, inOrder, mergedNotes, type Message, type Note } from './note.ts';
import { authorIn, noteViewStore, notesIn, setNotes } from './noteState.ts';

/** It sorts after `earlier`, even if another person's clock is ahead. */
function newMessage(tab: MapTab, text: string, earlier: readonly Message[]): Message {
  if (text.trim() === '') throw new Error('Write something first.');
  return checkMessage({
    id: randomId(),
    author: authorIn(tab),
    timeMs: timeAfter(earlier.at(-1)?.timeMs ?? 0),
    text: text.trim(),
  });
}

const MOST_CLOCK_LEAD_MS = 24 * 3600 * 1000;

function timeAfter(earlierMs: number): number {
  const nowMs = Date.now();
  return earlierMs >= nowMs && earlierMs < nowMs + MOST_CLOCK_LEAD_MS ? earlierMs + 1 : nowMs;
}

function changeNote(tab: MapTab, id: string, change: (note: Note) => Partial<Note>): void {
  setNotes(
    tab,
    notesIn(tab).map((note) => (note.id === id ? { ...note, ...change(note) } : note)),
  );
}

export function beginNote(tab: MapTab, draftArea: Rect): void {
  noteViewStore.setStateIn(tab, { draftArea, selectedId: null });
  showDrawer('notes');
}

export function addNote(tab: MapTab, area: Rect, text: string, run?: Run): Note {
  const note = checkNote({ ...newMessage(tab, text, notesIn(tab)), area, run });
  setNotes(tab, inOrder([...notesIn(tab), note]));
  noteViewStore.setStateIn(tab, { draftArea: null, selectedId: note.id });
  return note;
}

export function addReply(tab: MapTab, id: string, text: string): void {
  changeNote(tab, id, ({ replies }) => ({ replies: inOrder([...replies, newMessage(tab, text, replies)]) }));
}

export function setDone(tab: MapTab, id: string, isDone: boolean): void {
  changeNote(tab, id, ({ statusMs }) => ({ isDone, statusMs: timeAfter(statusMs) }));
}

export function deleteNote(tab: MapTab, note: Note): void {
  setNotes(
    tab,
    notesIn(tab).filter(({ id }) => id !== note.id),
  );
  noteViewStore.setStateIn(tab, { deleted: note });
  const restore = (): void => {
    const { deleted } = noteViewStore.stateIn(tab);
    if (deleted) setNotes(tab, mergedNotes(notesIn(tab), [deleted]));
  };
  notify('info', 'The note was deleted.', {
    tabId: tab.id,
    action: { label: 'Bring it back', run: restore },
  });
}
