import { reversedBlocks, type TileMove } from '../../model/tileMove.ts';

/** Going back, the size is not known. */
export type Move = Pick<TileMove, 'blocks'> & Partial<TileMove>;

/**
 * Gives a function that takes places along with moved tiles. Crossing lines that go away is not exact, so undo and
 * redo each give the places as they were before the other. `keyOf` picks an object that every move replaces.
 */
export function moveFollower<Places>(
  keyOf: (places: Places) => object,
  moved: (places: Places, move: Move) => Places,
): (places: Places, move: TileMove, isUndone: boolean) => Places {
  type Origins = WeakMap<object, { readonly move: TileMove; readonly places: Places }>;
  const beforeMove: Origins = new WeakMap();
  const beforeUndo: Origins = new WeakMap();
  return (places, move, isUndone) => {
    const [recalled, noted] = isUndone ? [beforeMove, beforeUndo] : [beforeUndo, beforeMove];
    const before = recalled.get(keyOf(places));
    const now = before?.move === move ? before.places : moved(places, isUndone ? reversedBlocks(move) : move);
    noted.set(keyOf(now), { move, places });
    return now;
  };
}
