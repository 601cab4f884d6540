import type { Overlay } from '../view/overlay.ts';

export const soundOverlays: readonly Overlay[] = [];
