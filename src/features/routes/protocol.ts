import type { Run } from '../../physics/run.ts';
import type { Track } from '../../replay/course.ts';
import type { PackedMap } from '../../review/checks/request.ts';
import type { Coverage, Phase, Route, RouteAnswer, RouteQuestion } from '../../route/index.ts';

export interface Assignment {
  readonly map: PackedMap;
  readonly question: RouteQuestion;
  readonly seed: number;
  readonly memoryMb: number;
}

/** A searcher that is halted reports once more, and keeps all that it knows. */
export type Order = Assignment | 'halt' | 'go on';

export interface Attempt {
  readonly run: Run;
  readonly track: Track;
}

/** The optional fields are left out while the last that was sent still stands. */
export interface Progress extends Pick<RouteAnswer, 'ticksSearched' | 'walledOff' | 'furthest'> {
  readonly phase: Phase;
  readonly isHalted: boolean;
  /** The cells that were first reached since the last report. */
  readonly reached: Int32Array;
  readonly route?: Route;
  readonly attempt?: Attempt;
  readonly coverage?: Coverage;
}

export type Report = Progress | { readonly error: string };

/** The page's end of one worker. */
export interface SearcherLink {
  send(order: Order): void;
  end(): void;
}
