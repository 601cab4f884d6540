import type { Point, Rect } from '../model/records.ts';
import type { Run } from '../physics/index.ts';

export interface Checkpoint {
  readonly kind: 'time' | 'tele';
  /** As the editor shows it, from 1. */
  readonly number: number;
}

/** Places are in tiles. With no field at all it asks for a way from the spawn over the start line to the finish. */
export interface RouteQuestion {
  /** A tee is put here instead of at the spawn. */
  readonly from?: Point;
  /** Or one tee of this run goes on from its end, while the others let go of their keys. */
  readonly after?: { readonly run: Run; readonly teeId: number };
  /** The tee's centre must get here instead of finishing. With `'everywhere'` the search only explores. */
  readonly to?: Point | Rect | 'everywhere';
  /** The tee's centre never enters these. */
  readonly avoid?: readonly Rect[];
  /** Nor any tile of this checkpoint. */
  readonly missing?: Checkpoint;
}

/** The question cannot be asked of this map. The message names the cause. */
export class RouteError extends Error {}
