import { refuseBrokenMap } from '../edit/commit/refuseBrokenMap.ts';
import { physicsGrid, type MapDocument } from '../model/document.ts';
import { describeExcess } from '../model/mapSize.ts';
import { sameSize } from '../model/view.ts';
import { withCells, withMoves, withNewGrids } from './applyGrids.ts';
import { withRecords, withStructure } from './applyRecords.ts';
import { packedAssetBytes } from './blobs.ts';
import type { Edit, Packet } from './patch.ts';
import type { State } from './state.ts';

/** The game needs a game layer, and reads the other physics layers cell for cell with it. */
function isPlayable(map: MapDocument): boolean {
  const game = physicsGrid(map, 'game');
  return !!game && [...map.grids.values()].every((grid) => grid.kind === 'design' || sameSize(grid, game));
}

function refuseBroken(map: MapDocument, before: MapDocument): void {
  refuseBrokenMap(map, before);
  // A map that came with the fault may get it back, by undoing its repair.
  if (!isPlayable(map) && isPlayable(before) && isPlayable({ ...before, ...before.source?.content }))
    throw new Error(
      'That would leave the map without a game layer, or with physics layers of different sizes.',
    );
  const excess = describeExcess('fileBytes', packedAssetBytes(map));
  if (excess && packedAssetBytes(map) > packedAssetBytes(before))
    throw new Error(`That would make the map too large: ${excess}.`);
}

/** Applies all of the edit that still has something to apply to. Throws if the result would be a broken map. */
export function applied(before: State, packet: Packet<Edit>): State {
  const edit = packet.head;
  const moved = withMoves(before, edit);
  const shaped = withNewGrids(withRecords(moved, edit), edit, moved);
  const after = withStructure(withCells(shaped, packet), edit);
  // Cells alone can break nothing, and are most of a log.
  if (shaped !== before || edit.records || edit.orders) refuseBroken(after.map, before.map);
  return after;
}
