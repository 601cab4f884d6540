import { enterMode, leaveMode, topMode, type Mode } from '../../editor/input/modes.ts';
import { panTool } from '../../editor/input/panTool.ts';
import { attempt, dismissNotice, notify } from '../../editor/shell/notices.ts';
import { projectionOf, viewCenterWorld } from '../../editor/view/camera.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import type { Point } from '../../model/records.ts';
import { tileOfWorld } from '../../model/view.ts';
import { routeServices } from './routeState.ts';

const NOTICE_KEY = 'route-place';

let picking: { readonly mode: Mode; readonly pick: (tile: Point) => void } | null = null;

export const isPicking = (): boolean => picking !== null && topMode() === picking.mode;

/** In the game's coordinates, whatever the parallax of the selected layer. */
const tileAt = (screen: Point): Point => tileOfWorld(projectionOf().toWorld(screen));

function middleTile(): Point {
  return tileOfWorld(viewCenterWorld());
}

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
        pick(tileAt(screen));
        return null;
      },
      draw(layerPainter, input) {
        const painter = layerPainter.in(projectionOf());
        painter.tileRect(
          { ...(input ? tileAt(input.screen) : middleTile()), width: 1, height: 1 },
          PENS.cursor,
        );
        if (!start) return;
        painter.tileRect({ ...start, width: 1, height: 1 }, PENS.selection);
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
