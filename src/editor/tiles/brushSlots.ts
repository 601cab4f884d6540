import { createStore } from 'zustand/vanilla';
import type { Brush } from '../../edit/tiles/brush.ts';
import { brushStore } from './brushState.ts';
import { holdBrush } from './holdBrush.ts';

/** In keyboard order. */
export const SLOT_DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] as const;

export const slotStore = createStore<Partial<Record<number, Brush | null>>>(() => ({}));

/** With no brush in hand, it empties the slot. */
export function storeBrush(digit: number): void {
  slotStore.setState({ [digit]: brushStore.getState().brush });
}

export function recallBrush(digit: number): void {
  const brush = slotStore.getState()[digit];
  if (brush) holdBrush(brush);
}
