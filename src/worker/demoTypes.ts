import type { DemoSummary } from '../replay/demoSummary.ts';

// What the page's side of the demo jobs needs, without the decoder.

export { stretchOf } from '../replay/stretch.ts';
export type { World } from '../replay/world.ts';
export type { DemoSummary };

export interface OpenedDemo {
  readonly summary: DemoSummary;
  readonly mapBytes: Uint8Array<ArrayBuffer> | null;
}
