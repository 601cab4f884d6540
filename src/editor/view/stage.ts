import { serviceSlot } from '../serviceSlot.ts';

export interface StageServices {
  /** Puts the map's canvas into the element and keeps it that size. Returns a function that takes it out. */
  mount(container: HTMLElement): () => void;
}

export const stageServices = serviceSlot<StageServices>('stage');
