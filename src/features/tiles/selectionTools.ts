import { shiftFloating } from '../../edit/tiles/floating.ts';
import { polygonRegion } from '../../edit/tiles/shapes.ts';
import { gridOf } from '../../model/document.ts';
import { minus } from '../../model/points.ts';
import { tileCenterWorld, type Point } from '../../model/records.ts';
import { EMPTY_REGION, rectRegion, regionContains, type Region } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { carrySelection, type Carrying } from './floatingTiles.ts';
import { joinedTilesAt } from './joinedTiles.ts';
import { deselectFromOutside, hasSelectedTiles, selectTiles } from './tileSelection.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { marqueeDrag, sameTile } from '../../editor/input/drags.ts';
import type { Drag, Tool, ToolInput } from '../../editor/input/tool.ts';

function patchAt(tab: MapTab, tile: Point, airCounts: boolean): Region {
  const layer = activeTileLayer(tab);
  const grid = layer && gridOf(tab.map, layer.id);
  return grid && (airCounts || idAt(grid, tile.x, tile.y) !== 0) ? joinedTilesAt(tab, tile) : EMPTY_REGION;
}

function moveDrag(start: ToolInput): Drag {
  let [origin, last] = [start.tile, start.tile];
  let carrying: Carrying | null = null;
  return {
    cursor: 'move',
    move({ tile }) {
      if (sameTile(tile, last)) return;
      // A key that turns the tiles ends the step, and the drag goes on as another.
      if (!carrying?.isOpen()) [carrying, origin] = [carrySelection('Move tiles'), last];
      last = tile;
      carrying?.to((floating) => shiftFloating(floating, minus(tile, origin)));
    },
    release: () => carrying?.commit(),
    cancel: () => carrying?.cancel(),
  };
}

function lassoDrag(start: ToolInput): Drag {
  const path = [start.tile];
  return {
    move: ({ tile }) => sameTile(tile, path[path.length - 1]) || path.push(tile),
    release: () => selectTiles(path.length > 1 ? polygonRegion(path) : EMPTY_REGION, start),
    cancel: () => undefined,
    draw: (painter) => painter.line(path.map(tileCenterWorld), PENS.selection, true),
  };
}

const grabs = (input: ToolInput, tab: MapTab): boolean =>
  !input.shift && !input.alt && regionContains(tab.selectedTiles, input.tile);

/** All of them move the selection when it is dragged from inside. */
function selectionTool(
  names: Pick<Tool, 'id' | 'title' | 'icon' | 'keys'>,
  howTo: string,
  press: Tool['press'],
): Tool {
  return {
    ...names,
    menuGroup: 'select',
    layerType: 'tiles',
    hint: (tab) =>
      hasSelectedTiles(tab)
        ? 'Drag to move · Shift adds, Alt subtracts · {brush.flipX}, {brush.flipY} flip · {brush.anticlockwise}, {brush.clockwise} turn'
        : howTo,
    cursor: (input, tab) => (grabs(input, tab) ? 'move' : 'crosshair'),
    press: (input, tab) => (grabs(input, tab) ? moveDrag(input) : press(input, tab)),
    secondaryClick: deselectFromOutside,
  };
}

export const selectionTools: readonly Tool[] = [
  selectionTool(
    { id: 'select', title: 'Select', icon: 'select', keys: ['V'] },
    'Drag a rectangle, or click a patch of tiles',
    (input, tab) =>
      marqueeDrag(input, PENS.selection, (rect) => {
        const isClick = rect.width * rect.height === 1 && !input.shift && !input.alt;
        selectTiles(isClick ? patchAt(tab, rect, false) : rectRegion(rect), input);
      }),
  ),
  selectionTool(
    { id: 'lasso', title: 'Lasso', icon: 'lasso', keys: ['C'] },
    'Drag round the tiles to select',
    lassoDrag,
  ),
  selectionTool(
    { id: 'wand', title: 'Wand', icon: 'wand', keys: ['X'] },
    'Click to select joined tiles of one kind',
    (input, tab) => {
      selectTiles(patchAt(tab, input.tile, true), input);
      return null;
    },
  ),
];
