import { gridRect } from '../../model/tileGrid.ts';
import { activeTileLayer } from '../layerSelection.ts';
import { drawTool, pointerStore } from '../tools/pointer.ts';
import { isEmbedded } from '../viewerMode.ts';
import { gridOverlay, tileIdOverlay } from './gridOverlay.ts';
import type { Overlay } from './overlay.ts';
import { pickupOverlay } from './pickupOverlay.ts';
import { proofOverlay } from './proof.ts';
import { PENS } from './overlayPainter.ts';
import { layerOverlays } from '../layers/layerOverlays.ts';
import { mirrorOverlay } from '../tiles/mirror.ts';
import { quadOverlays } from '../quads/quadOverlays.ts';
import { soundOverlays } from '../sounds/soundOverlays.ts';
import { problemOverlays } from '../problems/problemOverlays.ts';
import { wiringOverlays } from '../wiring/wiringOverlays.ts';
import { compareOverlays } from '../compare/compareOverlays.ts';
import { replayOverlays } from '../replay/replayOverlays.ts';

const layerBounds: Overlay = {
  draw(painter, tab) {
    const layer = activeTileLayer(tab);
    const grid = layer && tab.map.grids.get(layer.id);
    if (grid && !isEmbedded()) painter.tileRect(gridRect(grid), PENS.bounds);
  },
};

const selectedTiles: Overlay = {
  draw(painter, tab) {
    if (activeTileLayer(tab)) painter.region(tab.selectedTiles, PENS.selection);
  },
};

/** Drawn in this order. */
export const OVERLAYS: readonly Overlay[] = [
  pickupOverlay,
  gridOverlay,
  tileIdOverlay,
  proofOverlay,
  ...replayOverlays,
  layerBounds,
  selectedTiles,
  mirrorOverlay,
  { draw: drawTool, stores: [pointerStore] },
  ...layerOverlays,
  ...quadOverlays,
  ...soundOverlays,
  ...problemOverlays,
  ...wiringOverlays,
  ...compareOverlays,
];
