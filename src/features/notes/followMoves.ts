import type { MapTab } from '../../editor/tabs/tabs.ts';
import { movedRect, type TileMove } from '../../model/tileMove.ts';
import { movedRun } from '../runs/followMoves.ts';
import { moveFollower, type Move } from '../runs/undoableMoves.ts';
import type { Note } from './note.ts';
import { keptNotes, noteViewStore } from './noteState.ts';

export type Placed = Pick<Note, 'area' | 'run'>;

const movedPlace = ({ area, run }: Placed, move: Move): Placed => ({
  area: movedRect(area, move),
  ...(run && { run: movedRun(run, move) }),
});

const followPlace = moveFollower(({ area }) => area, movedPlace);

export function followMove(tab: MapTab, move: TileMove, isUndone: boolean): void {
  const follow = ({ area, run }: Placed): Placed =>
    followPlace({ area, ...(run && { run }) }, move, isUndone);
  const notes = keptNotes.in(tab)?.map((note) => ({ ...note, ...follow(note) }));
  if (notes) keptNotes.setIn(tab, notes);
  const { draftArea, deleted } = noteViewStore.stateIn(tab);
  if (deleted) noteViewStore.setStateIn(tab, { deleted: { ...deleted, ...follow(deleted) } });
  if (draftArea) noteViewStore.setStateIn(tab, { draftArea: follow({ area: draftArea }).area });
}
