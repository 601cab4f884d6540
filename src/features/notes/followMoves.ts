import type { MapTab } from '../../editor/tabs/tabs.ts';
import { rectBetween } from '../../model/region.ts';
import { movedPoint, type TileMove } from '../../model/tileMove.ts';
import { movedRun } from '../runs/followMoves.ts';
import { moveFollower, type Move } from '../runs/undoableMoves.ts';
import type { Note } from './note.ts';
import { keptNotes, noteViewStore } from './noteState.ts';

export type Placed = Pick<Note, 'area' | 'run'>;

/** Each corner goes with its tile, so rows that are inserted inside an area stretch it. */
function movedPlace({ area, run }: Placed, blocks: Move): Placed {
  const last = { x: area.x + area.width - 1, y: area.y + area.height - 1 };
  return {
    area: rectBetween(movedPoint(area, blocks, 1), movedPoint(last, blocks, 1)),
    ...(run && { run: movedRun(run, blocks) }),
  };
}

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
