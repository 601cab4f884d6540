import { movedGrid } from '../edit/layers/resize.ts';
import { differingKeys } from '../model/change.ts';
import { physicsLayer, type MapDocument } from '../model/document.ts';
import type { LayerId } from '../model/ids.ts';
import { emptyGrid, gridRect, type TileGrid } from '../model/tileGrid.ts';
import type { TileMove } from '../model/tileMove.ts';
import { sameSize } from '../model/view.ts';
import { filledCellCount, runsBetween } from './cellRuns.ts';
import { diffRecords, sparse } from './diffRecords.ts';
import { axisEditBetween, firstLines, moveBetween, movedLines, sameLines, sizeOfLines } from './lines.ts';
import type { Edit, Packet } from './patch.ts';
import { gameLines, linesOf, type State } from './state.ts';

export type Moves = ReadonlyMap<LayerId, readonly TileMove[]>;

/** Gives names to the lines of an edited map. A change of size that no move explains happened at the far edges. */
export function stateAfterEdit(before: State, map: MapDocument, moves: Moves, patchId: string): State {
  const lines = new Map(before.lines);
  const newIds: [LayerId, TileGrid][] = [];
  for (const [id, grid] of map.grids) {
    if (before.map.grids.get(id)?.kind !== grid.kind) {
      newIds.push([id, grid]);
      continue;
    }
    let own = (moves.get(id) ?? []).reduce(
      (result, move, at) => movedLines(result, move, `${patchId}.${at}`),
      linesOf(before, id),
    );
    const blocks = [{ from: gridRect(grid), by: { x: 0, y: 0 } }];
    if (!sameSize(sizeOfLines(own), grid)) own = movedLines(own, { size: grid, blocks }, patchId);
    lines.set(id, own);
  }
  for (const [id, grid] of newIds) lines.set(id, firstLines(grid));
  const game = newIds.length > 0 ? gameLines({ map, lines }) : undefined;
  for (const [id, grid] of newIds) if (game && sameSize(sizeOfLines(game), grid)) lines.set(id, game);
  return { ...before, map, lines };
}

type Writable<List> = NonNullable<List> extends readonly (infer Item)[] ? Item[] : never;

/** What makes one state of the other. A guarded edit also says what it expects to find. */
export function diff(from: State, to: State, isGuarded: boolean): Packet<Edit> {
  const moves: Writable<Edit['moves']> = [];
  const grids: Writable<Edit['grids']> = [];
  const cells: Writable<Edit['cells']> = [];
  const blocks: Uint8Array[] = [];
  const ids = [...differingKeys(from.map.grids, to.map.grids), ...differingKeys(from.lines, to.lines)];
  for (const layerId of new Set(ids)) {
    let [before, after] = [from.map.grids.get(layerId), to.map.grids.get(layerId)];
    const lines = (after ? to : from).lines.get(layerId);
    // A guarded patch takes out its own cells, and the layer goes only if that leaves it empty.
    if (isGuarded && before) after ??= emptyGrid(before.kind, before.width, before.height);
    if (!after || !lines) continue;
    if (before?.kind !== after.kind) {
      const game = gameLines(to);
      grids.push({
        layerId,
        kind: after.kind,
        lines,
        followsGame: game !== undefined && sameLines(game, lines),
      });
      before = emptyGrid(after.kind, after.width, after.height);
    } else if (!sameLines(linesOf(from, layerId), lines)) {
      const old = linesOf(from, layerId);
      const moved = movedGrid(before, moveBetween(old, lines));
      moves.push({
        layerId,
        x: axisEditBetween(old.x, lines.x),
        y: axisEditBetween(old.y, lines.y),
        ...(isGuarded && { lostCells: filledCellCount(before) - filledCellCount(moved) }),
      });
      before = moved;
    }
    const changed = runsBetween(before, after, lines, isGuarded);
    if (!changed) continue;
    cells.push({ layerId, kind: after.kind, x: changed.x, y: changed.y });
    blocks.push(changed.runs);
  }
  const movedIds = new Set(moves.map(({ layerId }) => layerId));
  const game = moves.length > 0 ? physicsLayer(from.map, 'game') : undefined;
  const still =
    game && movedIds.has(game.id) ? [...from.map.grids.keys()].filter((id) => !movedIds.has(id)) : [];
  return {
    head: { ...diffRecords(from.map, to.map, isGuarded), ...sparse({ moves, still, grids, cells }) },
    blocks,
  };
}
