import { readMap } from '../../src/mapfile/readMap.ts';
import { levelOf, playRun } from '../../src/physics/index.ts';
import { RouteFinder, findRoute } from '../../src/route/index.ts';

const TICKS = 3_000_000;
const LONG_SEARCH_TICKS = 100_000;

function timed(work) {
  const startMs = performance.now();
  const result = work();
  return { result, ms: performance.now() - startMs };
}

export const isFound = (bytes, options) => findRoute(readMap(bytes).map, { ticks: TICKS, ...options }).found;

/** The simulator's own rate is that of playing the search's best run again and again. */
export function search(bytes, seed) {
  const level = levelOf(readMap(bytes).map);
  const finder = new RouteFinder(level, {}, { ticks: TICKS, seed });
  const searching = timed(() => {
    while (finder.phase === 'searching') finder.advance();
  });
  while (finder.phase === 'tidying') finder.advance();
  const { found, ticksSearched, run, route } = finder.answer();
  const tidied = route && run.ticks / route.untidyTicks;
  if (ticksSearched < LONG_SEARCH_TICKS) return { found, ticksSearched, tidied };
  const best = run ?? finder.furthestRun();
  const repeats = Math.ceil(500_000 / best.ticks);
  const playing = timed(() => Array.from({ length: repeats }, () => playRun(level, best).now));
  const slowdown = searching.ms / ticksSearched / (playing.ms / repeats / best.ticks);
  return { found, ticksSearched, tidied, slowdown };
}

export function searchLong(bytes, seconds) {
  const opening = timed(() => readMap(bytes).map);
  const starting = timed(() => {
    const finder = new RouteFinder(levelOf(opening.result), {});
    finder.advance();
    return finder;
  });
  const endMs = performance.now() + seconds * 1000;
  while (performance.now() < endMs) starting.result.advance();
  return { openMs: opening.ms, startMs: starting.ms, peakMb: process.resourceUsage().maxRSS / 1000 };
}
