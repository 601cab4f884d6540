import type { Point, Rect } from '../../model/records.ts';
import { WORLD_PER_TILE } from '../../model/records.ts';
import { movedPoint, movedRect, reversedBlocks, type TileMove } from '../../model/tileMove.ts';
import { movedRun } from '../runs/followMoves.ts';
import type { Inquiry } from './routeState.ts';

/** The places of a question go with their tiles when rows are inserted or the map is shifted. */
export function movedInquiry(inquiry: Inquiry, move: TileMove, isUndone: boolean): Inquiry {
  const { from, to, avoid, game } = inquiry;
  const blocks = isUndone ? reversedBlocks(move) : move;
  const tile = (point: Point): Point => movedPoint(point, blocks, 1);
  const area = (rect: Rect): Rect => movedRect(rect, blocks);
  const end = game?.run.end.map((at) => (at.x === null ? at : movedPoint(at, blocks, WORLD_PER_TILE))) ?? [];
  return {
    ...inquiry,
    from: from && tile(from),
    to: typeof to !== 'object' ? to : 'width' in to ? area(to) : tile(to),
    avoid: avoid?.map(area),
    game: game && { ...game, run: { ...movedRun(game.run, blocks), end } },
  };
}
