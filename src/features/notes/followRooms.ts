import { messageOf, notify } from '../../editor/shell/notices.ts';
import { watchAll } from '../../editor/shell/watchable.ts';
import { findTab, restingMap, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { roomChanges, roomOf, type Room } from '../rooms/roomState.ts';
import { mergedNotes } from './note.ts';
import { NoteDocument } from './noteDocument.ts';
import {
  keptNotes,
  notesIn,
  setNotes,
  sharedNoteStore,
  writingRefusal,
  type SharedNotes,
} from './noteState.ts';

function linesIn(tab: MapTab): SharedNotes['lines'] {
  return roomOf(tab)?.gameLinesOf(restingMap(tab));
}

function readAgain(tab: MapTab, document: NoteDocument): void {
  const lines = linesIn(tab);
  sharedNoteStore.setStateIn(tab, { shared: { document, lines, notes: document.read(lines) } });
}

/** Notes that were made alone move into the room. They stay where they are if it cannot take them. */
function enter(tab: MapTab, room: Room): void {
  const document = new NoteDocument(room.notes);
  document.doc.on('update', () => {
    const now = findTab(tab.id);
    if (now && sharedNoteStore.stateIn(now).shared?.document === document) readAgain(now, document);
  });
  readAgain(tab, document);
  const own = keptNotes.in(tab);
  if (!own || writingRefusal(tab)) return;
  setNotes(tab, mergedNotes(notesIn(tab), own));
  keptNotes.setIn(tab, undefined);
}

/** A map that goes on alone keeps the room's notes as they were last seen. */
function leave(tab: MapTab, { notes }: SharedNotes): void {
  sharedNoteStore.setStateIn(tab, { shared: null });
  if (notes.length > 0) keptNotes.setIn(tab, mergedNotes(notes, keptNotes.in(tab) ?? []));
}

function follow(tab: MapTab): void {
  const [room, { shared }] = [roomOf(tab), sharedNoteStore.stateIn(tab)];
  if (room?.notes !== shared?.document.doc) {
    if (shared) leave(tab, shared);
    if (room) enter(tab, room);
  } else if (shared && shared.lines !== linesIn(tab)) readAgain(tab, shared.document);
}

/** Keeps each open map's notes in step with its room, and their pins with its rows and columns. */
export function followRooms(): void {
  const followAll = (): void => {
    for (const tab of tabStore.getState().tabs)
      try {
        follow(tab);
      } catch (error) {
        notify('warning', `The notes could not go with ${tab.name}. ${messageOf(error)}`, { tabId: tab.id });
      }
  };
  watchAll([roomChanges, tabStore], followAll);
  followAll();
}
