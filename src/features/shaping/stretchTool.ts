import { stretchMap, stretchPart, stretchedPart, type PartStretch } from '../../edit/layers/stretch.ts';
import { tornCells } from '../../edit/layers/stretchTears.ts';
import { SIDE, type Axis } from '../../edit/layers/wholeMap.ts';
import { REACH_TILES } from '../../edit/dress/themes/redraw.ts';
import { groupShift, sameParallax } from '../../edit/tiles/groupShift.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Drag, Tool, ToolInput } from '../../editor/input/tool.ts';
import { notify } from '../../editor/shell/notices.ts';
import { noteCarried } from '../../editor/tabs/carriedSelection.ts';
import { applyEdit, clearPreview, showPreview } from '../../editor/tabs/editing.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { requireTab, updateTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { PENS, type OverlayPainter, type Pen } from '../../editor/view/overlayPainter.ts';
import { gridOf, physicsLayer } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { clamp } from '../../model/numbers.ts';
import { minus, plus } from '../../model/points.ts';
import type { Point, Rect } from '../../model/records.ts';
import { grownRect, rectRegion, regionBounds, shiftRegion } from '../../model/region.ts';
import { containsTile, gridRect } from '../../model/tileGrid.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';
import { counted } from '../../model/words.ts';
import { mendDesign } from '../dress/designFollows.ts';
import { deselectFromOutside, hasSelectedTiles } from '../tiles/tileSelection.ts';

const SEAM_PEN: Pen = { stroke: '#ffb020', fill: '#ffb02055', widthPx: 2 };
const LINE_NAMES = { x: 'column', y: 'row' } as const;

/** What a press takes hold of, in the game layer's tiles. */
interface Grip {
  readonly tile: Point;
  readonly part: Rect;
  readonly game: Rect;
  readonly isWholeMap: boolean;
  /** From the active layer's tiles to the game's. */
  readonly shift: Point;
}

/** The selection from inside it, and the whole map when nothing is selected. Else why there is nothing to hold. */
function gripAt(input: ToolInput, tab: MapTab): Grip | string {
  const [layer, frame] = [physicsLayer(tab.map, 'game'), activePlacement(tab)];
  if (!layer) return 'This map has no game layer. Add one first.';
  if (!frame || !sameParallax(frame, GAME_PLACEMENT))
    return 'This layer has parallax. To stretch, choose a layer that moves with the game.';
  const shift = groupShift(tab.map, layer.id, frame);
  const [tile, game] = [plus(input.tile, shift), gridRect(gridOf(tab.map, layer.id))];
  const selected = regionBounds(shiftRegion(tab.selectedTiles, shift));
  const part = selected ?? game;
  if (containsTile(part, tile.x - part.x, tile.y - part.y))
    return { tile, part, game, shift, isWholeMap: !selected };
  return selected
    ? 'Drag from inside the selection, or deselect to stretch the whole map.'
    : 'Drag from inside the map.';
}

/** A part stops at the map's edge, and keeps its first line. */
function stretchBy({ tile, part, game, isWholeMap }: Grip, by: Point, movesNearSide: boolean): PartStretch {
  const axis: Axis = Math.abs(by.x) >= Math.abs(by.y) ? 'x' : 'y';
  const side = movesNearSide && !isWholeMap ? -1 : 1;
  const [first, last, seam] = [part[axis], part[axis] + part[SIDE[axis]] - 1, tile[axis]];
  const room = isWholeMap ? Infinity : Math.max(side > 0 ? game[SIDE[axis]] - 1 - last : first, 0);
  // A layer needs two lines, and the seam may be the map's last.
  const behind = Math.min(side > 0 ? seam - first : last - seam, isWholeMap ? last - 1 : Infinity);
  return { axis, seam, side, part, count: clamp(side * by[axis], -behind, room) };
}

function drawStretch(painter: OverlayPainter, stretch: PartStretch): void {
  const { axis, seam, side, count, part } = stretch;
  const end = seam + side * count;
  const lines = {
    ...part,
    [axis]: count < 0 ? end : Math.min(seam, end),
    [SIDE[axis]]: Math.max(count, 0) + 1,
  };
  painter.tileRect(lines, count < 0 ? PENS.erase : SEAM_PEN);
}

/** Where tiles get new neighbours: round the new lines or the cut, and all round a part. */
function tornArea(stretch: PartStretch, isWholeMap: boolean): Rect {
  const { axis, seam, count, part } = stretch;
  const area: Rect = isWholeMap
    ? { ...part, [axis]: seam + Math.min(count, 0), [SIDE[axis]]: Math.max(count, 0) + 2 }
    : stretchedPart({ ...stretch, count: Math.max(count, 0) });
  return grownRect(area, REACH_TILES);
}

function stretchDrag(start: ToolInput, grip: Grip): Drag {
  let stretch = stretchBy(grip, { x: 0, y: 0 }, start.shift);
  let pointerTile = start.tile;
  const operation =
    (isPreview: boolean): Operation =>
    (edit) => {
      const [before, area] = [edit.settle(), tornArea(stretch, grip.isWholeMap)];
      (grip.isWholeMap ? stretchMap : stretchPart)(edit, stretch);
      const tear = { surroundings: rectRegion(area), cells: () => tornCells(before, stretch, area) };
      mendDesign(edit, requireTab(), tear, isPreview);
    };
  return {
    cursor: 'move',
    move({ tile, shift }) {
      const next = stretchBy(grip, minus(tile, start.tile), shift);
      pointerTile = tile;
      if (sameValue(next, stretch)) return;
      stretch = next;
      if (stretch.count === 0) clearPreview();
      else showPreview(operation(true));
    },
    // A preview and one edit, since only an edit tells kept runs that their tiles have moved.
    release() {
      if (stretch.count === 0) return;
      const before = requireTab();
      applyEdit(grip.isWholeMap ? 'Stretch the map' : 'Stretch the part', operation(false));
      if (grip.isWholeMap) return;
      const part = stretchedPart(stretch);
      const selectedTiles = rectRegion({ ...part, ...minus(part, grip.shift) });
      const { history } = requireTab();
      if (history !== before.history) noteCarried(history, before.selectedTiles, selectedTiles);
      updateTab({ selectedTiles });
    },
    cancel: clearPreview,
    draw(painter) {
      const { count, axis } = stretch;
      const inGame = painter.in(projectionOf());
      inGame.tileRect(stretchedPart(stretch), PENS.bounds);
      drawStretch(inGame, stretch);
      if (count !== 0)
        painter.tileLabel(
          pointerTile,
          `${count > 0 ? '+' : '−'}${counted(Math.abs(count), LINE_NAMES[axis])}`,
        );
    },
  };
}

export const stretchTool: Tool = {
  id: 'stretch',
  menuGroup: 'select',
  title: 'Stretch at a seam',
  icon: 'stretch',
  keys: ['Y'],
  layerType: 'tiles',
  hasButton: false,
  hint: (tab) =>
    hasSelectedTiles(tab)
      ? 'Drag a row or column to stretch the selection in all layers · Shift moves its left or upper side'
      : 'Drag a row or column to stretch the whole map, or select a part first',
  cursor: (input, tab) => (typeof gripAt(input, tab) === 'string' ? 'not-allowed' : 'move'),
  press(input, tab) {
    const grip = gripAt(input, tab);
    if (typeof grip !== 'string') return stretchDrag(input, grip);
    notify('info', grip);
    return null;
  },
  draw(painter, input, tab) {
    const grip = input && gripAt(input, tab);
    if (!grip || typeof grip === 'string') return;
    for (const axis of ['x', 'y'] as const)
      drawStretch(painter.in(projectionOf()), {
        axis,
        seam: grip.tile[axis],
        side: 1,
        count: 0,
        part: grip.part,
      });
  },
  secondaryClick: deselectFromOutside,
};
