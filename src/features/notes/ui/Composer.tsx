import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../../editor/shell/notices.ts';
import { requireTab } from '../../../editor/tabs/tabs.ts';
import type { Rect } from '../../../model/records.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Select } from '../../../ui/kit/Choices.tsx';
import { LONGEST_NAME, meStore, setMyName } from '../../rooms/me.ts';
import { roomStore } from '../../rooms/roomState.ts';
import { useRuns } from '../../runs/ui/useRuns.ts';
import { fitsInNote } from '../note.ts';
import { DRAFT_ID, noteViewStore } from '../noteState.ts';
import { addNote, addReply } from '../writing.ts';

export function describeArea({ x, y, width, height }: Rect): string {
  return width * height > 1 ? `${width} × ${height} tiles at ${x}, ${y}` : `at ${x}, ${y}`;
}

interface Unsent {
  readonly text: string;
  readonly setText: (text: string) => void;
  readonly isEmpty: boolean;
  readonly send: () => void;
}

/** The text outlasts a look at another note, drawer or map, and a refusal. */
function useUnsent(id: string, deliver: (text: string) => unknown): Unsent {
  const text = useStore(noteViewStore, ({ unsent }) => unsent.get(id) ?? '');
  const setText = (typed: string): void =>
    noteViewStore.setState(({ unsent }) => ({ unsent: new Map(unsent).set(id, typed) }));
  const isEmpty = text.trim() === '';
  const send = (): void => {
    if (isEmpty) return;
    deliver(text);
    setText('');
  };
  return { text, setText, isEmpty, send };
}

interface TextBoxProps {
  readonly label: string;
  readonly placeholder: string;
  readonly unsent: Unsent;
  readonly autoFocus?: boolean;
  readonly onEscape?: () => void;
}

function TextBox({ label, unsent, onEscape, ...props }: TextBoxProps): ReactElement {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onEscape?.();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    attempt(unsent.send);
  };
  return (
    <textarea
      {...props}
      className="input note-text"
      aria-label={label}
      dir="auto"
      rows={1}
      value={unsent.text}
      onChange={(event) => unsent.setText(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}

/** It is the name that rooms show too, and they have their own place to change it. */
function AuthorField(): ReactNode {
  const isInRoom = useStore(roomStore, ({ room }) => room !== null);
  const [typed, setTyped] = useState(meStore.getState().name);
  if (isInRoom) return null;
  return (
    <input
      className="input note-name"
      aria-label="Your name"
      placeholder="Your name"
      maxLength={LONGEST_NAME}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        setMyName(target.value);
      }}
    />
  );
}

export function NewNote({ area }: { readonly area: Rect }): ReactElement {
  const runs = useRuns();
  const [runId, setRunId] = useState<string | null>(null);
  const unsent = useUnsent(DRAFT_ID, (text) =>
    addNote(requireTab(), area, text, runs.find(({ id }) => id === runId)?.run),
  );
  const cancel = (): void => noteViewStore.setState({ draftArea: null });
  return (
    <section className="note-pane" aria-label="New note">
      <div className="row notes-bar">
        <span className="grow clip">
          <b>New note</b> <span className="soft">· {describeArea(area)}</span>
        </span>
        {runs.length > 0 && (
          <Select
            bare
            label="Run that shows it"
            value={runId}
            placeholder="Without a run"
            options={[
              { value: null, label: 'Without a run' },
              ...runs.map(({ id, name, run }) => ({
                value: id,
                label: fitsInNote(run) ? name : `${name} (too long)`,
              })),
            ]}
            onChange={setRunId}
          />
        )}
      </div>
      <div className="note-draft">
        <TextBox
          key={describeArea(area)}
          autoFocus
          label="Text of the note"
          placeholder="What about this place?"
          unsent={unsent}
          onEscape={cancel}
        />
      </div>
      <div className="row note-form">
        <AuthorField />
        <span className="grow" />
        <TextButton onPress={cancel}>Cancel</TextButton>
        <TextButton className="primary" isDisabled={unsent.isEmpty} onPress={unsent.send}>
          Add the note
        </TextButton>
      </div>
    </section>
  );
}

export function ReplyForm({ noteId }: { readonly noteId: string }): ReactElement {
  const unsent = useUnsent(noteId, (text) => addReply(requireTab(), noteId, text));
  return (
    <div className="row note-form">
      <AuthorField />
      <TextBox label="Text of the reply" placeholder="Write a reply" unsent={unsent} />
      <TextButton isDisabled={unsent.isEmpty} onPress={unsent.send}>
        Reply
      </TextButton>
    </div>
  );
}
