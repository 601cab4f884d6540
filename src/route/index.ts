import type { MapContent } from '../model/document.ts';
import { levelOf } from '../physics/index.ts';
import type { RouteAnswer } from './answer.ts';
import { RouteFinder, type FinderOptions } from './finder.ts';
import { RouteError, type RouteQuestion } from './question.ts';

export type { Coverage, Furthest, Route, RouteAnswer, TightMoment, Untouched } from './answer.ts';
export { DEFAULT_MEMORY_MB, RouteFinder, type Phase } from './finder.ts';
export { RouteError, type Checkpoint, type RouteQuestion } from './question.ts';

export interface RouteOptions extends RouteQuestion, FinderOptions {
  /** The most time to take. With neither this nor `ticks` it is `DEFAULT_SECONDS`. */
  readonly seconds?: number;
}

export const DEFAULT_SECONDS = 30;

/** Searches for a run of one tee that gets through. Throws a `RouteError` if the question does not fit the map. */
export function findRoute(map: MapContent, options: RouteOptions = {}): RouteAnswer {
  const { ticks, seconds = ticks === undefined ? DEFAULT_SECONDS : Infinity } = options;
  if (!(seconds > 0 && (ticks ?? 1) > 0)) throw new RouteError('The ticks and the seconds must be above 0.');
  const endMs = Date.now() + seconds * 1000;
  const finder = new RouteFinder(levelOf(map), options, options);
  while (finder.phase !== 'done' && Date.now() < endMs) finder.advance();
  return finder.answer();
}
