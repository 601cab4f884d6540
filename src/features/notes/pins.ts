import type { PointerShortcut } from '../../editor/input/tool.ts';
import { topMode } from '../../editor/input/modes.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { OVERLAY_FONT, tilesToWorld, type OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { distance } from '../../model/points.ts';
import { tileCenterWorld, type Point, type Rect } from '../../model/records.ts';
import type { Projection } from '../../model/view.ts';
import type { Note } from './note.ts';
import { isListed, noteChanges, notePreferences, noteViewStore, notesIn } from './noteState.ts';
import { selectNote } from './visiting.ts';
import { grownRect, intersectRects } from '../../model/region.ts';

const HEAD_RADIUS_PX = 11;
const HEAD_RISE_PX = 19;
const [OPEN_COLOR, DONE_COLOR, INK] = ['#ffc861', '#7ed99a', '#14161b'];

export const AREA_PEN = { stroke: OPEN_COLOR, fill: `${OPEN_COLOR}22`, dashPx: [5, 4] } as const;

const isDrawerOpen = (): boolean => panelStore.getState().drawerId === 'notes';

/** With the drawer shut, only what is still to do is marked. The selected pin is last, and so on top. */
function shownPins(tab: MapTab): { note: Note; number: number; isSelected: boolean }[] {
  const isOpen = isDrawerOpen();
  if (!isOpen && !notePreferences.getState().showsPins) return [];
  const { selectedId } = noteViewStore.stateIn(tab);
  return notesIn(tab)
    .map((note, index) => ({ note, number: index + 1, isSelected: isOpen && note.id === selectedId }))
    .filter(({ note }) => (isOpen ? isListed(tab, note) : !note.isDone))
    .sort((a, b) => Number(a.isSelected) - Number(b.isSelected));
}

function headOnScreen(area: Rect, projection: Projection): Point {
  const { x, y } = projection.toScreen(tileCenterWorld(area));
  return { x, y: y - HEAD_RISE_PX };
}

function drawPin(
  painter: OverlayPainter,
  area: Rect,
  text: string,
  color: string,
  isSelected: boolean,
): void {
  if (isSelected) painter.tileRect(area, { stroke: color, fill: `${color}26`, widthPx: 2 });
  else if (area.width * area.height > 1) painter.tileRect(area, { stroke: color, dashPx: [5, 4] });
  const { x, y } = headOnScreen(area, painter.projection);
  const spread = Math.acos(HEAD_RADIUS_PX / HEAD_RISE_PX);
  const shape = new Path2D();
  shape.moveTo(x, y + HEAD_RISE_PX);
  shape.arc(x, y, HEAD_RADIUS_PX, Math.PI / 2 + spread, Math.PI / 2 - spread);
  shape.closePath();
  painter.screenPath(shape, {
    fill: color,
    stroke: isSelected ? '#ffffff' : INK,
    widthPx: isSelected ? 2 : 1,
  });
  const { context } = painter;
  context.font = `bold ${OVERLAY_FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = INK;
  context.fillText(text, x, y + 0.5, 2 * HEAD_RADIUS_PX - 3);
}

export const pinOverlay: Overlay = {
  stores: [noteChanges, panelStore],
  draw(inActiveGroup, tab) {
    const painter = inActiveGroup.in(projectionOf());
    const { visible, screenPerWorld } = painter.projection;
    const near = grownRect(visible, (HEAD_RISE_PX + 2 * HEAD_RADIUS_PX) / screenPerWorld);
    const isInView = ({ note }: { note: Note }): boolean =>
      intersectRects(near, tilesToWorld(note.area)) !== null;
    for (const { note, number, isSelected } of shownPins(tab).filter(isInView))
      drawPin(
        painter,
        note.area,
        note.isDone ? '✓' : `${number}`,
        note.isDone ? DONE_COLOR : OPEN_COLOR,
        isSelected,
      );
    const { draftArea } = noteViewStore.stateIn(tab);
    if (draftArea && isDrawerOpen()) drawPin(painter, draftArea, '+', OPEN_COLOR, true);
  },
};

/** Only while the drawer is open, so that a pin is never in the way of painting. */
export const pinClick: PointerShortcut = {
  press({ screen }, button, tab) {
    if (!isDrawerOpen() || topMode() || (button !== 'primary' && button !== 'finger')) return false;
    const projection = projectionOf();
    const pin = shownPins(tab).findLast(({ note }) => {
      const head = headOnScreen(note.area, projection);
      return distance(head, screen) <= HEAD_RADIUS_PX + 1;
    });
    if (pin) selectNote(tab, pin.note);
    return pin !== undefined;
  },
};
