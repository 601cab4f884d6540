import { marqueeDrag } from '../../editor/input/drags.ts';
import { enterMode, leaveMode, topMode, type Mode } from '../../editor/input/modes.ts';
import type { ToolInput } from '../../editor/input/tool.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf, viewCenterWorld } from '../../editor/view/camera.ts';
import { canvasMenuPlace } from '../../editor/view/canvasMenu.ts';
import { rectOfTile, regionBounds, regionContains } from '../../model/region.ts';
import { tileOfWorld } from '../../model/view.ts';
import { AREA_PEN } from './pins.ts';
import { beginNote } from './writing.ts';

/** Notes lie in the game's coordinates, whatever the parallax of the selected layer. */
function inGame(input: ToolInput): ToolInput {
  const world = projectionOf().toWorld(input.screen);
  return { ...input, world, tile: tileOfWorld(world) };
}

const pinMode: Mode = {
  tool: {
    id: 'note',
    title: 'Pin a note',
    icon: 'note',
    keys: [],
    hint: () => 'Click a place or drag over an area to pin a note to it',
    press(input, tab) {
      const drag = marqueeDrag(inGame(input), AREA_PEN, (area) => {
        leaveMode(pinMode);
        beginNote(tab, area);
      });
      return {
        move: (moved) => drag.move(inGame(moved)),
        release: (released) => drag.release(released),
        cancel: () => drag.cancel(),
        draw: (painter) => drag.draw?.(painter.in(projectionOf())),
      };
    },
    draw(painter, input) {
      if (input) painter.in(projectionOf()).tileRect(rectOfTile(inGame(input).tile), AREA_PEN);
    },
  },
};

export const isPinning = (): boolean => topMode() === pinMode;

export function togglePinning(): void {
  if (isPinning()) leaveMode(pinMode);
  else enterMode(pinMode);
}

/** Needs no pointer. */
export function beginNoteHere(tab: MapTab): void {
  const clicked = canvasMenuPlace();
  const spot = rectOfTile(clicked ?? tileOfWorld(viewCenterWorld()));
  const meansSelection = !clicked || regionContains(tab.selectedTiles, clicked);
  leaveMode(pinMode);
  beginNote(tab, (meansSelection && regionBounds(tab.selectedTiles)) || spot);
}
