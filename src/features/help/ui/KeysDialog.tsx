import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { commands } from '../../../editor/commands/command.ts';
import { keyStore, resetAllKeys } from '../../../editor/commands/keyBindings.ts';
import { keysOf, searchCommands } from '../../../editor/commands/keymap.ts';
import { describeChord } from '../../../editor/commands/keys.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Dialog } from '../../../ui/kit/Containers.tsx';
import { Gestures } from './Gestures.tsx';
import { KeyRow } from './KeyRow.tsx';
import './help.css';

export function KeysDialog(): ReactElement {
  const { bindings } = useStore(keyStore);
  const [query, setQuery] = useState('');
  const typed = query.trim().toLowerCase();
  const withThatKey = commands
    .all()
    .filter((command) => keysOf(command).some((chord) => describeChord(chord).toLowerCase() === typed));
  const shown =
    typed === ''
      ? commands.all().filter(({ id, keys }) => keys?.length || id in bindings)
      : [...new Set([...withThatKey, ...searchCommands(query)])];
  return (
    <Dialog title="Keys and gestures" wide>
      <div className="keys-help">
        <div className="stack">
          <div className="row">
            <input
              className="input"
              aria-label="Find a command or key"
              placeholder="Find a key or any command"
              autoFocus
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
            <TextButton
              tip="Go back to the default keys for every command"
              isDisabled={Object.keys(bindings).length === 0}
              onPress={resetAllKeys}
            >
              Reset all
            </TextButton>
          </div>
          <ul aria-label="Keys">
            {shown.map((command) => (
              <KeyRow key={command.id} command={command} isChanged={command.id in bindings} />
            ))}
            {shown.length === 0 && <li className="empty-note">No command matches. Try fewer words.</li>}
          </ul>
        </div>
        <Gestures />
      </div>
    </Dialog>
  );
}
