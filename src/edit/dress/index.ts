import { physicsGrid, type MapContent } from '../../model/document.ts';
import type { Rect } from '../../model/records.ts';
import {
  EMPTY_REGION,
  intersectRects,
  regionOfRects,
  subtractRegion,
  type Region,
} from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { grownRegion } from '../tiles/shapes.ts';
import type { Transaction } from '../transaction.ts';
import { learnStyle } from './learn.ts';
import { changedDesign, changedPhysics } from './physicsChanges.ts';
import { redraw, type Dressed } from './redraw.ts';
import type { Style } from './style.ts';

export { gridLayers } from './gridLayers.ts';
export { learnStyle, type Lesson } from './learn.ts';
export { redrawInSteps as dressInSteps } from './redraw.ts';
export type { Dressed, Style };

/** Redraws the design of a region from its physics. Decoration stays, and so does whatever fits already. */
export function dressRegion(edit: Transaction, style: Style, region: Region): Dressed {
  return redraw(edit, style, region);
}

/** Redraws the cells whose physics an edit changed, and their neighbours. Design that the edit itself put there stays. */
export function followPhysics(edit: Transaction, before: MapContent, style: Style): Dressed {
  const fresh = changedPhysics(edit, before);
  if (fresh.size === 0) return { changedCells: 0, unknown: [] };
  return redraw(
    edit,
    style,
    subtractRegion(grownRegion(fresh), changedDesign(edit, before, style.layerIds)),
    fresh,
  );
}

/** Redraws cells that kept their physics and design but got new neighbours. */
export function mendRegion(edit: Transaction, style: Style, region: Region): Dressed {
  return redraw(edit, style, region, EMPTY_REGION);
}

/** Learns from the map outside the areas, which are in tiles, and redraws the design inside them. */
export function dress(edit: Transaction, areas: readonly Rect[]): Dressed {
  const game = physicsGrid(edit.settle(), 'game');
  const bad = areas.find(
    ({ x, y, width, height }) => ![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0,
  );
  if (bad)
    throw new Error(
      `An area needs x, y, width and height in whole tiles, but one is ${JSON.stringify(bad)}.`,
    );
  const region = regionOfRects(areas.map((area) => (game ? intersectRects(area, gridRect(game)) : null)));
  return redraw(edit, learnStyle(edit.map, { except: region }), region);
}
