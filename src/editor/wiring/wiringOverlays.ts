import type { Overlay } from '../view/overlay.ts';

export const wiringOverlays: readonly Overlay[] = [];
