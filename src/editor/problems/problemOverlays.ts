import type { Overlay } from '../view/overlay.ts';

export const problemOverlays: readonly Overlay[] = [];
