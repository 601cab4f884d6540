import type { Feature } from '../../editor/feature.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { noteFileOpener } from './exchange.ts';
import { followMove } from './followMoves.ts';
import { followRooms } from './followRooms.ts';
import { noteCommands } from './noteCommands.ts';
import { notePreferences } from './noteState.ts';
import { pinClick, pinOverlay } from './pins.ts';
import { NotesBadge, NotesDrawer } from './ui/NotesDrawer.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    notes: unknown;
  }
}

/** Testers' notes, pinned to places of a map. */
export const notes: Feature = {
  id: 'notes',
  manual: { notes: ['panel:notes'], 'notes#writing-and-reading': ['tool:note'] },
  commands: noteCommands,
  overlays: [pinOverlay],
  pointerShortcuts: [pinClick],
  fileOpeners: [noteFileOpener],
  drawer: { id: 'notes', title: 'Notes', rank: 15, Content: NotesDrawer, Badge: NotesBadge },
  connect: () => remember(notePreferences, 'notes'),
  start() {
    onGameTilesMoved(followMove);
    followRooms();
  },
};
