import { gridRect } from '../../model/tileGrid.ts';
import { activeTileLayer } from '../layerSelection.ts';
import type { Tab } from '../tabs.ts';
import { drawTool, pointerStore } from '../tools/pointer.ts';
import type { Watchable } from '../watchable.ts';
import { PENS, type OverlayPainter } from './overlayPainter.ts';

export interface Overlay {
  /** The painter works in the active layer's group. */
  draw(painter: OverlayPainter, tab: Tab): void;
  /** Stores whose changes call for a redraw, besides the map, the camera and the preferences. */
  readonly stores?: readonly Watchable[];
}

const layerBounds: Overlay = {
  draw(painter, tab) {
    const layer = activeTileLayer(tab);
    const grid = layer && tab.map.grids.get(layer.id);
    if (grid) painter.tileRect(gridRect(grid), PENS.bounds);
  },
};

const selectedTiles: Overlay = {
  draw(painter, tab) {
    if (activeTileLayer(tab)) painter.region(tab.selectedTiles, PENS.selection);
  },
};

/** Drawn in this order. */
export const OVERLAYS: readonly Overlay[] = [
  layerBounds,
  selectedTiles,
  { draw: drawTool, stores: [pointerStore] },
];
