import { createStore } from 'zustand/vanilla';
import type { Point } from '../../model/records.ts';
import { contributions } from '../shell/contributions.ts';
import { watchAll, type Watchable } from '../shell/watchable.ts';
import { onActiveTabSwitch } from '../tabs/tabs.ts';
import { cameraStore, setCamera } from '../view/camera.ts';
import { inNextFrame } from '../view/frameLoop.ts';
import type { Tool } from './tool.ts';

/** Something that takes the place of editing for a while, such as following a player. */
export interface Mode {
  /** It gets the pointer instead of the chosen tool. */
  readonly tool: Tool;
  /** Silences the editor's keys, except those that also work while typing, such as Save. */
  readonly ownsKeys?: boolean;
  /** It is about how the map looks, so no physics layer is drawn at full strength. */
  readonly showsDesign?: boolean;
  /** It shows the map as a player sees it, so only the overlays with `staysInGame` are drawn. */
  readonly isGame?: boolean;
  /** It shows an edit that is not in the map yet. Undo drops that, and leaves the step before it alone. */
  readonly isDraft?: boolean;
  /** Drives the camera: where to look in this frame, if anywhere. Moving the view by hand ends such a mode. */
  centerWorld?(): Point | undefined;
  /** Stores that `centerWorld` reads. */
  readonly stores?: readonly Watchable[];
  /** Called however the mode ends. */
  onLeave?(): void;
}

interface Entered {
  readonly mode: Mode;
  readonly stopWatching: () => void;
}

/** Innermost last. Editing lies under them all. */
export const modeStore = createStore<{ stack: readonly Entered[] }>(() => ({ stack: [] }));

export function topMode(): Mode | undefined {
  return modeStore.getState().stack.at(-1)?.mode;
}

const cameraDriver = (): Mode | undefined =>
  modeStore.getState().stack.findLast(({ mode }) => 'centerWorld' in mode)?.mode;

function driveCamera(): void {
  const center = cameraDriver()?.centerWorld?.();
  const { centerX, centerY } = cameraStore.getState().camera;
  if (center && (center.x !== centerX || center.y !== centerY))
    setCamera({ centerX: center.x, centerY: center.y }, 'mode');
}

const driveCameraSoon = (): void => void inNextFrame('camera', driveCamera);

export function enterMode(mode: Mode): void {
  const stops = [
    watchAll(mode.stores ?? [], driveCameraSoon),
    onActiveTabSwitch(() => leaveMode(mode)),
    cameraStore.subscribe(({ camera, movedBy }, { camera: before }) => {
      if (mode !== cameraDriver() || movedBy === 'mode') return;
      const isPan = camera.centerX !== before.centerX || camera.centerY !== before.centerY;
      if (isPan && movedBy === 'hand') leaveMode(mode);
      else driveCameraSoon();
    }),
  ];
  const stopWatching = (): void => stops.forEach((stop) => stop());
  modeStore.setState(({ stack }) => ({ stack: [...stack, { mode, stopWatching }] }));
  driveCamera();
}

/** Ends the mode and those that were entered from it. */
export function leaveMode(mode: Mode): void {
  const { stack } = modeStore.getState();
  const depth = stack.findIndex((entered) => entered.mode === mode);
  if (depth < 0) return;
  modeStore.setState({ stack: stack.slice(0, depth) });
  for (const left of stack.slice(depth).reverse()) {
    left.stopWatching();
    left.mode.onLeave?.();
  }
  driveCamera();
}

/** Returns whether there was a mode to leave. */
export function leaveTopMode(): boolean {
  const mode = topMode();
  if (mode) leaveMode(mode);
  return mode !== undefined;
}

export function leaveAllModes(): void {
  const outermost = modeStore.getState().stack.at(0);
  if (outermost) leaveMode(outermost.mode);
}

/** What Escape tries once no mode is left. Each returns whether it had something to drop. */
export const backOuts = contributions<() => boolean>();
