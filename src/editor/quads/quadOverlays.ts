import type { Overlay } from '../view/overlay.ts';

export const quadOverlays: readonly Overlay[] = [];
