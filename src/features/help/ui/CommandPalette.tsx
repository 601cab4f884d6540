import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  Autocomplete,
  Dialog,
  Input,
  ListBox,
  ListBoxItem,
  Modal,
  ModalOverlay,
  TextField,
} from 'react-aria-components';
import { keysOf, placeOf, searchCommands } from '../../../editor/commands/keymap.ts';
import { describeChord } from '../../../editor/commands/keys.ts';
import { isEnabled, runCommand, titleOf } from '../../../editor/commands/registry.ts';
import { closeDialog } from '../../../editor/shell/dialogs.ts';
import { attempt } from '../../../editor/shell/notices.ts';

import './help.css';

const MOST_SHOWN = 60;

function choose(commandId: string): void {
  closeDialog();
  attempt(() => runCommand(commandId));
}

export function CommandPalette(): ReactElement {
  const [query, setQuery] = useState('');
  const found = searchCommands(query).filter(({ id }) => id !== 'help.palette');
  return (
    <ModalOverlay className="scrim palette-scrim" isOpen isDismissable onOpenChange={closeDialog}>
      <Modal className="modal palette">
        <Dialog aria-label="Command palette">
          <Autocomplete inputValue={query} onInputChange={setQuery}>
            <TextField aria-label="Find a command" autoFocus>
              <Input className="input" role="combobox" aria-expanded placeholder="Find a command" />
            </TextField>
            <ListBox
              className="menu"
              aria-label="Commands"
              renderEmptyState={() => <p className="empty-note">No command matches. Try fewer words.</p>}
            >
              {found.slice(0, MOST_SHOWN).map((command) => (
                <ListBoxItem
                  key={command.id}
                  id={command.id}
                  className="menu-item"
                  textValue={titleOf(command)}
                  isDisabled={!isEnabled(command)}
                  onAction={() => choose(command.id)}
                >
                  <span className="mark">
                    {command.checked?.() && <Check size={14} role="img" aria-label="On:" />}
                  </span>
                  <span className="clip">{titleOf(command)}</span>
                  <span className="soft grow">{placeOf(command)}</span>
                  <kbd>
                    {keysOf(command)
                      .map((chord) => describeChord(chord))
                      .join(' or ')}
                  </kbd>
                </ListBoxItem>
              ))}
            </ListBox>
            {found.length > MOST_SHOWN && (
              <p className="soft palette-more">Type to search all {found.length} commands.</p>
            )}
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
