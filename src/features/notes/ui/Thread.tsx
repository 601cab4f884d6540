import { MonitorPlay, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import { describeMoment } from '../../../model/words.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox } from '../../../ui/kit/Choices.tsx';
import type { Message, Note } from '../note.ts';
import { writingRefusal } from '../noteState.ts';
import { watchNoteRun } from '../visiting.ts';
import { deleteNote, setDone } from '../writing.ts';
import { ReplyForm, describeArea } from './Composer.tsx';
import { useNotes } from './useNotes.ts';

function Said({ message: { author, timeMs, text } }: { readonly message: Message }): ReactElement {
  return (
    <li>
      <bdi className="note-author">{author || 'Anonymous'}</bdi>{' '}
      <span className="soft">{describeMoment(timeMs)}</span>
      <p dir="auto">{text}</p>
    </li>
  );
}

export function Thread({ note, number }: { readonly note: Note; readonly number: number }): ReactElement {
  const refusal = useNotes(writingRefusal);
  const list = useRef<HTMLOListElement>(null);
  const replyCount = note.replies.length;
  const shownCount = useRef(replyCount);
  useEffect(() => {
    if (replyCount > shownCount.current) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
    shownCount.current = replyCount;
  }, [replyCount]);
  return (
    <section className="note-pane" aria-label={`Note ${number}`}>
      <div className="row notes-bar">
        <span className="grow clip">
          <b>Note {number}</b> <span className="soft">· {describeArea(note.area)}</span>
        </span>
        {note.run && (
          <TextButton onPress={() => watchNoteRun(requireTab(), note)}>
            <MonitorPlay size={14} aria-hidden />
            Watch the run
          </TextButton>
        )}
        <Checkbox
          isDisabled={refusal !== undefined}
          isSelected={note.isDone}
          onChange={(isDone) => setDone(requireTab(), note.id, isDone)}
        >
          Done
        </Checkbox>
        {!refusal && (
          <IconButton icon={Trash2} label="Delete the note" onPress={() => deleteNote(requireTab(), note)} />
        )}
      </div>
      <ol ref={list} className="note-messages" aria-label="Messages" tabIndex={0}>
        <Said message={note} />
        {note.replies.map((reply) => (
          <Said key={reply.id} message={reply} />
        ))}
      </ol>
      {refusal ? <p className="row note-form soft">{refusal}</p> : <ReplyForm noteId={note.id} />}
    </section>
  );
}
