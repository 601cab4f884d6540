import { canvasMenuStore, type CanvasPlace } from '../view/canvasMenu.ts';
import { leavePointer, movePointer, pointerStore } from './pointer.ts';

/**
 * Acts as if the pointer were still where the canvas's menu was opened, and not on the chosen row. Whatever works
 * at the pointer therefore works from the menu as it is.
 */
export function actingAt<Result>(place: CanvasPlace | null, act: () => Result): Result {
  if (!place) return act();
  const { input } = pointerStore.getState();
  canvasMenuStore.setState({ place });
  movePointer({ screen: place.screen, shift: false, alt: false, mod: false });
  try {
    return act();
  } finally {
    canvasMenuStore.setState({ place: null });
    if (input) movePointer(input);
    else leavePointer();
  }
}
