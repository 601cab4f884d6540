import { createStore } from 'zustand/vanilla';
import type { Point } from '../../model/records.ts';

export interface CanvasPlace {
  /** CSS pixels from the canvas's top-left corner. */
  readonly screen: Point;
  /** In the game layer, whichever layer is selected. */
  readonly tile: Point;
}

/** Where the canvas's menu is open, or was when the command that is starting was chosen. */
export const canvasMenuStore = createStore<{ readonly place: CanvasPlace | null }>(() => ({ place: null }));

/**
 * The game tile that the canvas's menu was opened on, or null when a command came from anywhere else.
 * A command reads it before its first `await`.
 */
export function canvasMenuPlace(): Point | null {
  return canvasMenuStore.getState().place?.tile ?? null;
}

export function closeCanvasMenu(): void {
  canvasMenuStore.setState({ place: null });
}
