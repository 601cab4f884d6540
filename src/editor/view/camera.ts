import { createStore } from 'zustand/vanilla';
import { clamp } from '../../model/numbers.ts';
import { plus } from '../../model/points.ts';
import { tileCenterWorld, type Point } from '../../model/records.ts';
import { openingTile } from '../../model/tileSearch.ts';
import {
  Projection,
  tileOfWorld,
  visibleWorldRect,
  type Camera,
  type GroupPlacement,
  type Size,
} from '../../model/view.ts';
import { watchAll, type Watchable } from '../shell/watchable.ts';
import { perTab } from '../tabs/perTab.ts';
import { currentZoomMode } from './scene.ts';

const MIN_ZOOM = 0.05;
/** Far enough to fit a layer of the largest size that the game allows. */
const MAX_ZOOM = 8000;
export const ZOOM_STEP = 1.25;

interface CameraState {
  readonly camera: Camera;
  /** What made the last move. A zoom about some point shifts the centre without meaning to. */
  readonly movedBy?: 'hand' | 'zoom' | 'mode';
}

/** Changes at pointer rate: components should select small values from it, or not at all. */
export const cameraStore = perTab<CameraState>((tab) => ({
  camera: { ...(tab ? centerOfTile(openingTile(tab.map)) : { centerX: 0, centerY: 0 }), zoom: 1 },
}));

/** The canvas, in CSS pixels. */
export const screenStore = createStore<Size>(() => ({ width: 800, height: 600 }));

/** Changes whenever another part of the map comes into view. */
export const viewChanges: Watchable = {
  subscribe: (listener) => watchAll([cameraStore, screenStore], listener),
};

/** The middle of the view, in the game's coordinates. */
export function viewCenterWorld(): Point {
  const { centerX, centerY } = cameraStore.getState().camera;
  return { x: centerX, y: centerY };
}

/** Without a group, the game's own coordinates. */
export function projectionOf(group?: GroupPlacement): Projection {
  const [{ camera }, screen] = [cameraStore.getState(), screenStore.getState()];
  return new Projection(visibleWorldRect(camera, screen, group, currentZoomMode()), screen);
}

/** For a camera that a script gives or that is stored. It has no pan without parallax. */
export function checkedCamera({ centerX, centerY, zoom }: Camera): Camera {
  if ([centerX, centerY, zoom].every(Number.isFinite) && zoom > 0) return { centerX, centerY, zoom };
  throw new Error('centerX and centerY must be numbers, and zoom a number above 0.');
}

/** Going to a place takes the player there too, unless `aside` is given. */
export function setCamera(fields: Partial<Camera>, movedBy: CameraState['movedBy'] = 'hand'): void {
  const { centerX, centerY, zoom, aside } = {
    ...cameraStore.getState().camera,
    ...(('centerX' in fields || 'centerY' in fields) && { aside: undefined }),
    ...fields,
  };
  cameraStore.setState({
    movedBy,
    camera: { centerX, centerY, zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM), ...(aside && { aside }) },
  });
}

export function panByScreen(deltaX: number, deltaY: number, withParallax = true): void {
  const { centerX, centerY, aside } = cameraStore.getState().camera;
  const { screenPerWorld } = projectionOf();
  const by = { x: deltaX / screenPerWorld, y: deltaY / screenPerWorld };
  setCamera({
    centerX: centerX + by.x,
    centerY: centerY + by.y,
    aside: withParallax ? aside : plus(aside ?? { x: 0, y: 0 }, by),
  });
}

/** Multiplies the zoom, keeping the place under `anchorScreen` (or the centre) where it is. */
export function zoomBy(factor: number, anchorScreen?: Point): void {
  const { camera } = cameraStore.getState();
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const anchor = anchorScreen
    ? projectionOf().toWorld(anchorScreen)
    : { x: camera.centerX, y: camera.centerY };
  const scale = zoom / camera.zoom;
  setCamera(
    {
      zoom,
      aside: camera.aside,
      centerX: anchor.x + (camera.centerX - anchor.x) * scale,
      centerY: anchor.y + (camera.centerY - anchor.y) * scale,
    },
    'zoom',
  );
}

function centerOfTile(tile: Point): Omit<Camera, 'zoom'> {
  const { x, y } = tileCenterWorld(tile);
  return { centerX: x, centerY: y };
}

export function centerOnTile(tile: Point): void {
  setCamera(centerOfTile(tile));
}

/** In the game's coordinates, whatever the parallax of the selected layer. */
export const gameTileAt = (screen: Point): Point => tileOfWorld(projectionOf().toWorld(screen));
