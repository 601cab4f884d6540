import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { MapDocument } from '../../model/document.ts';
import type { Coverage, Furthest, Route, RouteAnswer, RouteQuestion } from '../../route/index.ts';
import type { PlayedRun } from '../play/playState.ts';
import type { Attempt, Report, SearcherLink } from './protocol.ts';
import type { Shade } from './shade.ts';

export interface RouteServices {
  readonly cores: number;
  /** Gives the map the keyboard, once a menu or the palette has closed. */
  focusMap(): void;
  startSearcher(hear: (report: Report) => void): SearcherLink;
}

export const routeServices = serviceSlot<RouteServices>('route');

/** A question as the person asked it. */
export interface Inquiry extends Omit<RouteQuestion, 'after'> {
  /** The paused game that it goes on from. */
  readonly game?: { readonly run: PlayedRun; readonly teeId: number };
}

/** What the workers know between them. */
export interface Findings {
  /** After `stopped` the search can go on. */
  readonly phase: 'searching' | 'tidying' | 'timing' | 'stopped' | 'done';
  /** Time spent looking, without the tidying. */
  readonly spentMs: number;
  readonly ticksSearched: number;
  readonly route: Route | null;
  readonly walledOff: RouteAnswer['walledOff'];
  readonly furthest: Furthest | null;
  readonly attempt: Attempt | null;
  readonly coverage: Coverage | null;
  readonly error: string | null;
}

export interface Search {
  readonly inquiry: Inquiry;
  /** What the workers were asked. */
  readonly question: RouteQuestion;
  readonly map: MapDocument;
  readonly shade: Shade;
  readonly findings: Findings;
  /** The physics have been edited since. */
  readonly isStale: boolean;
  /** Tiles have moved since, so that while it is stale what it found lies beside them. */
  readonly hasMoved?: boolean;
}

export const searchStore = perTab<{ search: Search | null }>(() => ({ search: null }));

export const isWorking = ({ phase }: Findings): boolean => phase !== 'stopped' && phase !== 'done';

export const isSkip = ({ avoid = [], missing }: Inquiry): boolean =>
  avoid.length > 0 || missing !== undefined;
