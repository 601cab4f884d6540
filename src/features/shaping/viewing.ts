import type { Command } from '../../editor/commands/command.ts';
import { withKeys } from '../../editor/commands/keyHints.ts';
import { activePlacement, activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { cameraStore, projectionOf, screenStore, setCamera } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { tilesToWorld } from '../../editor/view/overlayPainter.ts';
import { currentZoomMode } from '../../editor/view/scene.ts';
import { minus } from '../../model/points.ts';
import { boundsOfQuads, centerOf } from '../../model/quadGeometry.ts';
import type { Rect } from '../../model/records.ts';
import { regionBounds } from '../../model/region.ts';
import {
  GAME_PLACEMENT,
  baseViewSize,
  playerWorld,
  zoomShareOf,
  type GroupPlacement,
} from '../../model/view.ts';
import { quadStore, selectedQuads } from '../quads/quadSelection.ts';
import { hasSelection } from './selected.ts';

const MARGIN = 1.25;
/** A single tile would otherwise fill the screen. */
const NEAREST_ZOOM = 0.25;
const NOTE_SCREEN = { x: 10, y: 31 };

function showRect(world: Rect, { offset, parallax }: GroupPlacement): void {
  const [screen, { camera }] = [screenStore.getState(), cameraStore.getState()];
  const base = baseViewSize(screen.width / screen.height);
  const share = zoomShareOf(parallax, currentZoomMode());
  const wantedScale = Math.max(world.width / base.width, world.height / base.height) * MARGIN;
  const zoom = share === 0 ? camera.zoom : Math.max(1 + (wantedScale - 1) / share, NEAREST_ZOOM);
  const middle = minus(centerOf(world), offset);
  // No walk of the player brings a group without parallax into view, so the view slides aside instead.
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    parallax[axis] === 0
      ? { player: playerWorld(camera)[axis], aside: (middle[axis] * zoom) / (1 + share * (zoom - 1)) }
      : { player: (middle[axis] * 100) / parallax[axis], aside: 0 },
  );
  const aside = x.aside === 0 && y.aside === 0 ? undefined : { x: x.aside, y: y.aside };
  setCamera({ centerX: x.player + x.aside, centerY: y.player + y.aside, zoom, aside });
}

function zoomToSelection(): void {
  const tab = requireTab();
  const tiles = activeTileLayer(tab) && regionBounds(tab.selectedTiles);
  showRect(
    tiles ? tilesToWorld(tiles) : boundsOfQuads(selectedQuads(tab)),
    activePlacement(tab) ?? GAME_PLACEMENT,
  );
}

function returnToPlayer(): void {
  const { x, y } = playerWorld(cameraStore.getState().camera);
  setCamera({ centerX: x, centerY: y });
}

export const viewingCommands: readonly Command[] = [
  {
    id: 'view.zoomToSelection',
    title: 'Zoom to the selection',
    keys: ['Shift+Z'],
    menu: ['View', 'Zoom>'],
    stores: [quadStore],
    enabled: hasSelection,
    run: zoomToSelection,
  },
  {
    id: 'view.returnToPlayer',
    title: 'Take back the pan without parallax',
    keys: ['Alt+Z'],
    menu: ['View', 'Go to>'],
    inViewer: true,
    stores: [cameraStore],
    enabled: () => cameraStore.getState().camera.aside !== undefined,
    run: returnToPlayer,
  },
];

/** Says that the view is one that no player has, and whose it was. */
export const asideOverlay: Overlay = {
  isBackdrop: true,
  draw(layerPainter) {
    const { camera } = cameraStore.getState();
    if (!camera.aside) return;
    const painter = layerPainter.in(projectionOf());
    painter.disc(playerWorld(camera), 5, { stroke: '#ffffff', fill: '#ffffff66' });
    painter.label(
      painter.projection.toWorld(NOTE_SCREEN),
      withKeys('Panned without parallax · {view.returnToPlayer} goes back'),
    );
  },
};
