import { enterMode, leaveMode, topMode, type Mode } from '../../editor/input/modes.ts';
import { panTool } from '../../editor/input/panTool.ts';
import { attempt, dismissNotice, notify } from '../../editor/shell/notices.ts';
import { gameTileAt, projectionOf, viewCenterWorld } from '../../editor/view/camera.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import type { Point } from '../../model/records.ts';
import { rectOfTile } from '../../model/region.ts';
import { tileOfWorld } from '../../model/view.ts';
import { routeServices } from './routeState.ts';

const NOTICE_KEY = 'route-place';

let picking: { readonly mode: Mode; readonly pick: (tile: Point) => void } | null = null;

export const isPicking = (): boolean => picking !== null && topMode() === picking.mode;

const middleTile = (): Point => tileOfWorld(viewCenterWorld());

export function pickMiddle(): void {
  picking?.pick(middleTile());
}

/** Asks for a tile. `start` is one that was picked before, and stays marked. */
export function pickPlace(request: string, onPick: (tile: Point) => unknown, start?: Point): void {
  if (picking) leaveMode(picking.mode);
  const pick = (tile: Point): void => {
    leaveMode(mode);
    attempt(() => onPick(tile));
  };
  const mode: Mode = {
    tool: {
      ...panTool,
      id: 'routePlace',
      title: 'Pick a place',
      keys: [],
      hint: () => `${request} · {routes.pickMiddle} takes the middle of the view · {edit.cancel} cancels`,
      cursor: () => 'crosshair',
      isEmptyHanded: () => false,
      press({ screen }) {
        pick(gameTileAt(screen));
        return null;
      },
      draw(layerPainter, input) {
        const painter = layerPainter.in(projectionOf());
        painter.tileRect(rectOfTile(input ? gameTileAt(input.screen) : middleTile()), PENS.cursor);
        if (!start) return;
        painter.tileRect(rectOfTile(start), PENS.selection);
        painter.tileLabel(start, 'From');
      },
    },
    onLeave() {
      picking = null;
      dismissNotice(NOTICE_KEY);
    },
  };
  picking = { mode, pick };
  enterMode(mode);
  routeServices.get().focusMap();
  const action = { label: 'Cancel', run: () => leaveMode(mode) };
  notify('info', `${request}.`, { key: NOTICE_KEY, lasting: true, action });
}
