import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { moveSetting, replaceSetting } from '../../../edit/settings.ts';
import { applyEdit } from '../../../editor/tabs/editing.ts';
import { checkSettings, type SettingProblem } from '../../../model/settings/index.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { LevelIcon } from '../../../ui/kit/LevelIcon.tsx';
import { LongList, rowAt } from '../../../ui/kit/LongList.tsx';
import { SettingInput } from './SettingInput.tsx';
import { wantedLineStore } from '../wantedLine.ts';

const ROW_PX = 28;

interface OpenLine {
  readonly index: number;
  readonly among: readonly string[];
}

function replaceLine(index: number, lines: readonly string[]): void {
  applyEdit(lines.length > 0 ? 'Edit a setting' : 'Delete a setting', (edit) =>
    replaceSetting(edit, index, lines),
  );
}

function Problem({ problem }: { readonly problem: SettingProblem }): ReactElement {
  const { level, message, fixedLine, lineIndex } = problem;
  return (
    <span className={`row setting-problem ${level}`}>
      <LevelIcon level={level} />
      {message}
      {fixedLine !== undefined && (
        <TextButton tip={`Change to: ${fixedLine}`} onPress={() => replaceLine(lineIndex, [fixedLine])}>
          Fix
        </TextButton>
      )}
    </span>
  );
}

interface LineEditorProps {
  readonly index: number;
  readonly line: string;
  readonly onClose: () => void;
}

/** Holds what is typed, so that a key does not rerender the list. */
function LineEditor({ index, line, onClose }: LineEditorProps): ReactElement {
  const [text, setText] = useState(line);
  return (
    <SettingInput
      label={`Setting ${index + 1}`}
      text={text}
      onType={setText}
      onCancel={onClose}
      onSubmit={(typed) => {
        if (typed.length !== 1 || typed[0] !== line.trim()) replaceLine(index, typed);
        onClose();
      }}
    />
  );
}

function problemsByLine(lines: readonly string[]): SettingProblem[][] {
  const byLine: SettingProblem[][] = [];
  for (const problem of checkSettings(lines)) (byLine[problem.lineIndex] ??= []).push(problem);
  return byLine;
}

export function SettingLines({ lines }: { readonly lines: readonly string[] }): ReactElement {
  // Thousands of lines take as long to check as the panel takes to open, so the first check follows in its own task.
  const isOpen = useDeferredValue(true, false);
  const problems = useMemo(() => (isOpen ? problemsByLine(lines) : []), [isOpen, lines]);
  const [editing, setEditing] = useState<OpenLine | null>(() => {
    const { lineIndex } = wantedLineStore.getState();
    return lineIndex === null ? null : { index: lineIndex, among: lines };
  });
  const list = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState({ count: lines.length, index: editing?.index });
  if (shown.count !== lines.length)
    setShown({ count: lines.length, index: lines.length > shown.count ? lines.length - 1 : undefined });
  useEffect(() => wantedLineStore.setState({ lineIndex: null }), []);
  // A key that ends the editing takes the field away, so the focus goes to the line in its place.
  const keyedIndex = useRef<number | null>(null);
  useEffect(() => {
    if (!editing && keyedIndex.current !== null && document.activeElement === document.body)
      rowAt(list.current, keyedIndex.current)?.querySelector('button')?.focus();
    keyedIndex.current = null;
  }, [editing]);

  const move = (from: number, to: number, label: string): void => {
    applyEdit('Move a setting', (edit) => moveSetting(edit, from, to));
    rowAt(list.current, to)?.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus();
  };

  if (lines.length === 0)
    return (
      <p className="empty-note">
        No settings yet. A DDNet server runs these lines when it loads the map. Try <code>sv_team 2</code>{' '}
        above.
      </p>
    );
  return (
    <LongList
      ref={list}
      className="setting-lines"
      label="Settings"
      items={lines}
      rowPx={ROW_PX}
      revealedIndex={shown.index}
    >
      {(line, place, index) => (
        <div
          {...place}
          className="setting-line"
          key={index}
          onKeyDownCapture={({ key }) =>
            (keyedIndex.current = key === 'Enter' || key === 'Escape' ? index : null)
          }
        >
          <span className="soft setting-number">{index + 1}</span>
          {editing?.index === index && editing.among === lines ? (
            <LineEditor index={index} line={line} onClose={() => setEditing(null)} />
          ) : (
            <button
              type="button"
              className="button quiet setting-text"
              title="Edit this line"
              onClick={() => setEditing({ index, among: lines })}
            >
              <code className="clip">{line}</code>
            </button>
          )}
          {problems.at(index)?.map((problem, at) => (
            <Problem key={at} problem={problem} />
          ))}
          <IconButton
            icon={ArrowUp}
            label="Move line up"
            isDisabled={index === 0}
            onPress={() => move(index, index - 1, 'Move line up')}
          />
          <IconButton
            icon={ArrowDown}
            label="Move line down"
            isDisabled={index === lines.length - 1}
            onPress={() => move(index, index + 1, 'Move line down')}
          />
          <IconButton icon={Trash2} label="Delete line" onPress={() => replaceLine(index, [])} />
        </div>
      )}
    </LongList>
  );
}
