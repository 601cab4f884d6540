import { BUTTON_IDS, TIME_CHANGE_IDS, TileId } from '../../model/catalogue.ts';
import type { MapContent } from '../../model/document.ts';
import { numberSpaceOf, tileUses, usedNumbers, type NumberSpace } from '../../model/tileSearch.ts';
import { mapBrushCells, type Brush } from './brush.ts';

type Renumbering = Map<NumberSpace, Map<number, number>>;

/** An entry or a door whose partner stayed behind keeps its number, or the copy would lead nowhere. */
function standsAlone(space: NumberSpace, ids: readonly number[]): boolean {
  if (space === 'switch')
    return ids.some((id) => BUTTON_IDS.includes(id)) && ids.some((id) => !BUTTON_IDS.includes(id));
  return ids.includes(space === 'tele' ? TileId.teleExit : TileId.checkpointExit);
}

const isWired = (space: NumberSpace | null, id: number): space is NumberSpace =>
  space !== null && space !== 'tune' && !(space === 'switch' && TIME_CHANGE_IDS.includes(id));

/** The numbers of the brush's own teleports, checkpoints and switches, lowest first. */
function ownNumbers(brush: Brush, space: NumberSpace): number[] {
  const uses = brush.pieces.flatMap(({ grid }) =>
    tileUses(grid).filter(({ id }) => numberSpaceOf(grid.kind, id) === space && isWired(space, id)),
  );
  const idsWith = (number: number): number[] =>
    uses.filter((use) => use.number === number).map((use) => use.id);
  return [...new Set(uses.map((use) => use.number))]
    .filter((number) => number > 0 && standsAlone(space, idsWith(number)))
    .sort((a, b) => a - b);
}

const SPACES = ['tele', 'checkpoint', 'switch'] as const;

/** How many of the brush's own numbers the map uses already. */
export function countClashes(map: MapContent, brush: Brush): number {
  return SPACES.reduce((sum, space) => {
    const used = usedNumbers(map, space);
    return sum + ownNumbers(brush, space).filter((number) => used.has(number)).length;
  }, 0);
}

function planRenumbering(map: MapContent, brush: Brush): Renumbering {
  return new Map(
    SPACES.map((space) => {
      const used = usedNumbers(map, space);
      const inBrush = brush.pieces.flatMap(({ grid }) =>
        tileUses(grid).filter(({ id }) => numberSpaceOf(grid.kind, id) === space),
      );
      const free = Array.from({ length: 255 }, (_, index) => index + 1).filter(
        (number) => !used.has(number) && !inBrush.some((use) => use.number === number),
      );
      const clashing = ownNumbers(brush, space).filter((number) => used.has(number));
      if (clashing.length > free.length)
        throw new Error(
          `The map has ${free.length} free ${space} numbers, and the brush needs ${clashing.length}.`,
        );
      return [space, new Map(clashing.map((number, index) => [number, free[index]]))];
    }),
  );
}

/** Gives each pair whose number the map uses a free one, so that the copy works apart from the original. */
export function renumberBrush(map: MapContent, brush: Brush): Brush {
  const plan = planRenumbering(map, brush);
  return mapBrushCells(brush, (cell, kind) => {
    const space = numberSpaceOf(kind, cell.id);
    return isWired(space, cell.id)
      ? { ...cell, number: plan.get(space)?.get(cell.number) ?? cell.number }
      : cell;
  });
}
