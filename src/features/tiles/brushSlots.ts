import { createStore } from 'zustand/vanilla';
import type { HeldPart } from './brushPairing.ts';
import { brushFromData, brushToData } from './brushData.ts';
import { notify } from '../../editor/shell/notices.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { brushStore } from './brushState.ts';
import { holdBrush } from './holdBrush.ts';

/** In keyboard order. */
export const SLOT_DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] as const;
/** Ten of these leave most of `localStorage` to the other settings. */
const MOST_REMEMBERED_CHARACTERS = 100_000;

/** Each slot's brush as JSON in the clipboard's form, or empty. */
const slotTexts = createStore<Record<string, string>>(() =>
  Object.fromEntries(SLOT_DIGITS.map((digit) => [digit, ''])),
);

function rememberedBrush(digit: number): HeldPart | null {
  try {
    return brushFromData(JSON.parse(slotTexts.getState()[digit]));
  } catch {
    return null;
  }
}

export const slotStore = createStore<Partial<Record<number, HeldPart | null>>>(() => ({}));

export function rememberBrushes(): void {
  remember(slotTexts, 'brushes');
  slotStore.setState(Object.fromEntries(SLOT_DIGITS.map((digit) => [digit, rememberedBrush(digit)])));
}

/** With no brush in hand, it empties the slot. */
export function storeBrush(digit: number): void {
  const { brush } = brushStore.getState();
  const textOf = (withAssets: boolean): string =>
    brush ? JSON.stringify(brushToData(brush, { withAssets })) : '';
  const whole = textOf(true);
  // Without its embedded images and sounds it still finds its layers in any map that has them.
  const text = whole.length <= MOST_REMEMBERED_CHARACTERS ? whole : textOf(false);
  const fits = text.length <= MOST_REMEMBERED_CHARACTERS;
  slotStore.setState({ [digit]: brush && { ...brush, isPasted: false } });
  slotTexts.setState({ [digit]: fits ? text : '' });
  if (!fits) notify('info', `This brush is large, so slot ${digit} keeps it only until the page is closed.`);
}

export function recallBrush(digit: number): void {
  const brush = slotStore.getState()[digit];
  if (brush) holdBrush(brush);
}
