import type { Overlay } from '../view/overlay.ts';

export const layerOverlays: readonly Overlay[] = [];
