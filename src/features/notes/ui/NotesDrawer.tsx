import { Check, MessageSquare, Route } from 'lucide-react';
import { type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import { Checkbox } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { LongList, type RowPlace } from '../../../ui/kit/LongList.tsx';
import type { Note } from '../note.ts';
import { isListed, notePreferences, noteViewStore, notesIn } from '../noteState.ts';
import { goToNote } from '../visiting.ts';
import { NewNote } from './Composer.tsx';
import { Thread } from './Thread.tsx';
import { useNotes } from './useNotes.ts';
import './notes.css';

const PREVIEW_LENGTH = 160;
const ROW_PX = 28;

interface RowProps {
  readonly note: Note;
  readonly number: number;
  readonly isSelected: boolean;
  readonly place: RowPlace;
}

function NoteRow({ note, number, isSelected, place }: RowProps): ReactElement {
  return (
    <div {...place}>
      <button
        type="button"
        className="row choice note-row"
        aria-current={isSelected}
        onClick={() => goToNote(requireTab(), note)}
      >
        <span className={note.isDone ? 'note-number done' : 'note-number'}>{number}</span>
        <bdi className={note.isDone ? 'grow clip soft' : 'grow clip'}>
          {note.text.slice(0, PREVIEW_LENGTH)}
        </bdi>
        {note.run && <Route size={14} role="img" aria-label="Has a run" />}
        {note.replies.length > 0 && (
          <span className="row soft">
            <MessageSquare size={14} role="img" aria-label="Replies:" />
            {note.replies.length}
          </span>
        )}
        {note.isDone && <Check size={14} role="img" aria-label="Done" />}
      </button>
    </div>
  );
}

export function NotesDrawer(): ReactElement {
  const tabId = useTab(({ id }) => id);
  const notes = useNotes(notesIn);
  const selectedId = useStore(noteViewStore, (state) => state.selectedId);
  const draftArea = useStore(noteViewStore, (state) => state.draftArea);
  const listsDone = useStore(notePreferences, (state) => state.listsDone);
  const selectedAt = notes.findIndex(({ id }) => id === selectedId);
  const listed = notes
    .map((note, at) => ({ note, number: at + 1 }))
    .filter(({ note }) => tabId && isListed(requireTab(), note));
  return (
    <div className="notes" key={tabId}>
      <div className="notes-side">
        <div className="row notes-bar">
          <CommandButton id="notes.pin">Pin a note</CommandButton>
          <CommandButton id="notes.previous" />
          <CommandButton id="notes.next" />
          <Checkbox isSelected={listsDone} onChange={(isOn) => notePreferences.setState({ listsDone: isOn })}>
            Show done
          </Checkbox>
          <span className="grow" />
          <CommandButton id="notes.open" />
          <CommandButton id="notes.export" />
        </div>
        <LongList
          className="note-list"
          label="Notes"
          items={listed}
          rowPx={ROW_PX}
          revealedIndex={listed.findIndex(({ note }) => note.id === selectedId)}
        >
          {({ note, number }, place) => (
            <NoteRow
              key={note.id}
              note={note}
              number={number}
              isSelected={note.id === selectedId}
              place={place}
            />
          )}
        </LongList>
      </div>
      {draftArea ? (
        <NewNote area={draftArea} />
      ) : selectedAt >= 0 ? (
        <Thread key={selectedId} note={notes[selectedAt]} number={selectedAt + 1} />
      ) : (
        <p className="empty-note">
          {notes.length > 0
            ? 'Choose a note in the list, or click its pin.'
            : 'No notes yet. They are pinned to a place or an area, and kept beside the map, never in its file.'}
        </p>
      )}
    </div>
  );
}

export function NotesBadge(): ReactNode {
  const openCount = useNotes(() => notesIn().filter(({ isDone }) => !isDone).length);
  return (
    openCount > 0 && (
      <span className="note-number" role="img" aria-label={`${openCount} open`}>
        {openCount}
      </span>
    )
  );
}
