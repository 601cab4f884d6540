import { backOuts, leaveTopMode, modeStore, topMode } from '../input/modes.ts';
import { redo, undo } from '../tabs/editing.ts';
import { cancelDrag } from '../input/pointer.ts';
import type { Command } from './command.ts';

/** Backs out of one thing at a time, the most recent first. */
function backOut(): void {
  [cancelDrag, leaveTopMode, ...backOuts.all()].some((step) => step());
}

const showsDraft = (): boolean => topMode()?.isDraft === true;

export const editCommands: readonly Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    icon: 'undo',
    keys: ['Mod+Z'],
    menu: ['Edit', 'history'],
    enabled: ({ history, comingEdits }) => history.position > 0 || comingEdits.length > 0 || showsDraft(),
    stores: [modeStore],
    onceEntered: true,
    run: () => (showsDraft() ? void leaveTopMode() : undo()),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    icon: 'redo',
    keys: ['Mod+Y', 'Mod+Shift+Z'],
    menu: ['Edit', 'history'],
    enabled: ({ history }) => history.position < history.steps.length,
    onceEntered: true,
    run: redo,
  },
  { id: 'edit.cancel', title: 'Cancel the drag, selection or brush', keys: ['Escape'], run: backOut },
];
