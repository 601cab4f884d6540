import { allWith, type Command } from '../../editor/commands/command.ts';
import { modeStore } from '../../editor/input/modes.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { canvasMenuPlace } from '../../editor/view/canvasMenu.ts';
import { exportNotes, pickNoteFiles } from './exchange.ts';
import { isListed, noteChanges, notePreferences, notesIn, writingRefusal } from './noteState.ts';
import { beginNoteHere, isPinning, togglePinning } from './pinning.ts';
import { stepThroughNotes } from './visiting.ts';

const mayWrite = (tab: MapTab): boolean => writingRefusal(tab) === undefined;
const listsAny = (tab: MapTab): boolean => notesIn(tab).some((note) => isListed(tab, note));

export const noteCommands: readonly Command[] = allWith(
  { menu: ['Tools', 'Notes>'], stores: [noteChanges, modeStore] },
  [
    {
      id: 'notes.pin',
      enabled: mayWrite,
      title: 'Pin a note',
      icon: 'note',
      keys: ['Alt+K'],
      checked: isPinning,
      run: togglePinning,
    },
    {
      id: 'notes.pinHere',
      enabled: mayWrite,
      title: 'Pin a note to the selection, or mid-view',
      atPlace: true,
      titleNow: () => (canvasMenuPlace() ? 'Pin a note here' : undefined),
      run: () => beginNoteHere(requireTab()),
    },
    {
      id: 'notes.next',
      menuGroup: 'visit',
      title: 'Next note',
      icon: 'down',
      keys: ['Alt+J'],
      enabled: listsAny,
      run: () => stepThroughNotes(requireTab(), 1),
    },
    {
      id: 'notes.previous',
      menuGroup: 'visit',
      title: 'Previous note',
      icon: 'up',
      keys: ['Alt+Shift+J'],
      enabled: listsAny,
      run: () => stepThroughNotes(requireTab(), -1),
    },
    {
      id: 'notes.showPins',
      menuGroup: 'visit',
      title: 'Show pins while the drawer is shut',
      checked: () => notePreferences.getState().showsPins,
      run: () => notePreferences.setState(({ showsPins }) => ({ showsPins: !showsPins })),
    },
    {
      id: 'notes.open',
      menuGroup: 'file',
      enabled: mayWrite,
      title: 'Open a file of notes…',
      icon: 'open',
      run: pickNoteFiles,
    },
    {
      id: 'notes.export',
      menuGroup: 'file',
      title: 'Export the notes',
      icon: 'export',
      enabled: (tab) => notesIn(tab).length > 0,
      run: () => exportNotes(requireTab()),
    },
  ],
);
