import { createStore } from 'zustand/vanilla';
import type { Point } from '../../model/records.ts';
import { tileOfWorld } from '../../model/view.ts';
import { notify } from '../shell/notices.ts';
import { isEmbedded } from '../shell/viewerMode.ts';
import { clearPreview, showsPartialPreview } from '../tabs/editing.ts';
import { activePlacement, activeTileLayer } from '../tabs/layerSelection.ts';
import { activeTab, onActiveTabSwitch, type MapTab } from '../tabs/tabs.ts';
import { gameTileAt, projectionOf, viewChanges } from '../view/camera.ts';
import { canvasMenuStore, closeCanvasMenu } from '../view/canvasMenu.ts';
import type { Overlay } from '../view/overlay.ts';
import type { OverlayPainter } from '../view/overlayPainter.ts';
import { revealForPainting } from '../view/scene.ts';
import { panDrag, sameTile } from './drags.ts';
import { warnOfHiddenLayers } from './hiddenLayers.ts';
import { modeStore, topMode } from './modes.ts';
import { currentTool, toolChanges } from './tools.ts';
import {
  pointerShortcuts,
  type Drag,
  type PointerButton,
  type PointerSample,
  type ToolInput,
} from './tool.ts';

interface PointerState {
  /** Null while the pointer is off the map. */
  readonly input: ToolInput | null;
  readonly drag: Drag | null;
}

export const pointerStore = createStore<PointerState>(() => ({ input: null, drag: null }));

function locate(sample: PointerSample): ToolInput {
  const world = projectionOf(activePlacement(activeTab())).toWorld(sample.screen);
  return { ...sample, world, tile: tileOfWorld(world) };
}

function refreshHover(): void {
  const { input, drag } = pointerStore.getState();
  const tab = activeTab();
  if (drag) return;
  clearPreview();
  if (tab && input && !input.mod) currentTool(tab).hover?.(input, tab);
}

export function movePointer(sample: PointerSample): void {
  const { input: previous, drag } = pointerStore.getState();
  const input = locate(sample);
  pointerStore.setState({ input });
  drag?.move(input);
  const unchanged =
    previous &&
    sameTile(previous.tile, input.tile) &&
    previous.shift === input.shift &&
    previous.alt === input.alt &&
    previous.mod === input.mod;
  if (!unchanged) refreshHover();
}

/** A mode such as playing has the pointer to itself, and the embedded viewer has no commands for a place. */
export function openCanvasMenu(screen: Point): void {
  if (!activeTab() || topMode() || isEmbedded() || pointerStore.getState().drag) return;
  canvasMenuStore.setState({ place: { screen, tile: gameTileAt(screen) } });
}

export function pressPointer(sample: PointerSample, button: PointerButton): void {
  const tab = activeTab();
  if (!tab) return;
  if (pointerStore.getState().drag) {
    if (button === 'secondary') cancelDrag();
    return;
  }
  const input = locate(sample);
  if (pointerShortcuts.all().some((shortcut) => shortcut.press?.(input, button, tab))) return;
  if (button === 'secondary') {
    if (!currentTool(tab).secondaryClick?.(input, tab) && !input.mod && !input.shift)
      openCanvasMenu(input.screen);
    return;
  }
  // Store changes that the press causes must not bring the hover preview back.
  pointerStore.setState({ input: null });
  clearPreview();
  const pans =
    button === 'middle' || input.mod || (button === 'finger' && currentTool(tab).isEmptyHanded?.(tab));
  const layer = activeTileLayer(tab);
  const { layerType } = currentTool(tab);
  if (!pans && layerType && tab.shared?.refusal) {
    notify('info', tab.shared.refusal);
    return pointerStore.setState({ input, drag: panDrag(input) });
  }
  if (layer && !pans && layerType) revealForPainting(layer.kind !== 'design');
  if (!pans && layerType) warnOfHiddenLayers(tab, layerType);
  pointerStore.setState({ input, drag: pans ? panDrag(input) : currentTool(tab).press(input, tab) });
}

/** A release may enter a mode, which would release the same drag again. */
let isReleasing = false;

export function releasePointer(sample: PointerSample): void {
  const { drag } = pointerStore.getState();
  if (!drag || isReleasing) return;
  const input = locate(sample);
  // A drag that moves the camera is told the pointer's place again, which must not be the one before.
  pointerStore.setState({ input });
  isReleasing = true;
  try {
    drag.move(input);
    drag.release(input);
  } finally {
    isReleasing = false;
    pointerStore.setState({ input, drag: null });
  }
  refreshHover();
}

export function leavePointer(): void {
  if (pointerStore.getState().drag) return;
  pointerStore.setState({ input: null });
  clearPreview();
}

/** Returns whether there was a drag to cancel. */
export function cancelDrag(): boolean {
  const { drag } = pointerStore.getState();
  if (!drag) return false;
  drag.cancel();
  pointerStore.setState({ drag: null });
  refreshHover();
  return true;
}

export function currentCursor(): string {
  const { input, drag } = pointerStore.getState();
  const tab = activeTab();
  if (drag?.cursor) return drag.cursor;
  if (!tab || !input) return 'default';
  return input.mod && !drag ? 'grab' : (currentTool(tab).cursor?.(input, tab) ?? 'crosshair');
}

function drawTool(painter: OverlayPainter, tab: MapTab): void {
  const { input, drag } = pointerStore.getState();
  if (drag?.draw) drag.draw(painter);
  else currentTool(tab).draw?.(painter, drag || input?.mod ? null : input, tab);
}

export const toolOverlay: Overlay = { draw: drawTool, stores: [pointerStore] };

/** The map can move or change under a pointer that stands still. */
function relocate(): void {
  const { input } = pointerStore.getState();
  if (!input) return;
  movePointer(input);
  if (showsPartialPreview() && sameTile(input.tile, locate(input).tile)) refreshHover();
}

export function keepPointerCurrent(): void {
  onActiveTabSwitch(() => pointerStore.setState({ input: null, drag: null }));
  onActiveTabSwitch(closeCanvasMenu);
  viewChanges.subscribe(relocate);
  // A new mode takes the pointer, also from a stroke that has begun.
  modeStore.subscribe(({ stack }, previous) => {
    const { input } = pointerStore.getState();
    if (input && stack.length > previous.stack.length) releasePointer(input);
  });
  toolChanges.subscribe(() => {
    const { input, drag } = pointerStore.getState();
    if (!input || drag) return;
    pointerStore.setState({ input: locate(input) });
    refreshHover();
  });
}
