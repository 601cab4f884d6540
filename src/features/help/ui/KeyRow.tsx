import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { Command } from '../../../editor/commands/command.ts';
import { setKeys } from '../../../editor/commands/keyBindings.ts';
import { bindKey, conflictsOf, keysOf, placeOf, unbindKey } from '../../../editor/commands/keymap.ts';
import {
  MOUSE_CHORDS,
  chordsOf,
  describeChord,
  refusalOf,
  wheelChord,
} from '../../../editor/commands/keys.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';

const titlesOf = (commands: readonly Command[]): string =>
  commands.map(({ title }) => `"${title}"`).join(' and ');

function whereKeysApply(command: Command): string {
  if (command.whilePlaying) return 'while playing';
  return command.layerType ? `on ${command.layerType}` : placeOf(command);
}

export function KeyRow({
  command,
  isChanged,
}: {
  readonly command: Command;
  readonly isChanged: boolean;
}): ReactElement {
  const [isListening, setListening] = useState(false);
  /** A chord that was pressed but is refused or taken. */
  const [wanted, setWanted] = useState<string | null>(null);
  const refusal = wanted && refusalOf(wanted);
  const clash = wanted ?? keysOf(command).find((chord) => conflictsOf(command, chord).length > 0);
  const rivals = clash ? conflictsOf(command, clash) : [];

  const takesMouse = isListening && command.whilePlaying !== undefined;

  const choose = (chord: string): void => {
    setListening(false);
    if (refusalOf(chord) || conflictsOf(command, chord).length > 0) setWanted(chord);
    else bindKey(command, chord);
  };
  const onOtherButton = (event: MouseEvent): void => {
    if (!takesMouse) return;
    event.preventDefault();
    choose(MOUSE_CHORDS[event.type === 'contextmenu' ? 2 : event.button]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isListening || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const [chord] = chordsOf(event.nativeEvent);
    if (chord === 'Escape') setListening(false);
    else if (chord) choose(chord);
  };

  return (
    <li className="key-row" aria-label={command.title}>
      <span className="grow">
        {command.title} <span className="soft">{whereKeysApply(command)}</span>
      </span>
      {keysOf(command).map((chord) => (
        <button
          key={chord}
          type="button"
          className="button"
          title="Remove this key"
          aria-label={`Remove ${describeChord(chord)}`}
          onClick={() => unbindKey(command, chord)}
        >
          {describeChord(chord)} <span className="soft">×</span>
        </button>
      ))}
      {isChanged && (
        <TextButton
          className="quiet"
          tip="Go back to the default keys"
          onPress={() => setKeys(command, command.keys ?? [])}
        >
          Reset
        </TextButton>
      )}
      <button
        type="button"
        className="button quiet"
        title="Press this, then the new key"
        aria-pressed={isListening}
        data-records-keys={isListening}
        onClick={(event) => {
          if (takesMouse && event.detail > 0) return choose(MOUSE_CHORDS[0]);
          // Safari does not focus a clicked button.
          event.currentTarget.focus();
          setWanted(null);
          setListening(true);
        }}
        onKeyDown={onKeyDown}
        onAuxClick={onOtherButton}
        onContextMenu={onOtherButton}
        onWheel={({ deltaY }) => takesMouse && choose(wheelChord(deltaY))}
        onBlur={() => setListening(false)}
      >
        {isListening ? `Press a key${takesMouse ? ', or click here' : ''}…` : 'Add key'}
      </button>
      {refusal && (
        <p className="key-problem" role="alert">
          {refusal}
        </p>
      )}
      {!refusal && clash && rivals.length > 0 && (
        <p className="row key-problem" role="alert">
          {describeChord(clash)} is taken by {titlesOf(rivals)}.
          <TextButton
            tip="Take the key from the other command"
            onPress={() => {
              bindKey(command, clash);
              setWanted(null);
            }}
          >
            Use it here
          </TextButton>
        </p>
      )}
    </li>
  );
}
