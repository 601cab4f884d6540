import type { Overlay } from '../view/overlay.ts';

export const compareOverlays: readonly Overlay[] = [];
