import type { MapContent } from '../../model/document.ts';
import { describeError } from '../../model/words.ts';
import { levelOf } from '../../physics/index.ts';
import { pathOfRun } from '../../replay/runPath.ts';
import { unpackMap } from '../../review/checks/request.ts';
import { RouteFinder, type Route, type RouteQuestion } from '../../route/index.ts';
import type { Assignment, Order, Progress, Report } from './protocol.ts';

const SLICE_MS = 120;
/** The furthest attempt and the coverage take work of their own, so most reports go without them. */
const SLICES_PER_SUMMARY = 8;

/** One worker's part of a search. It works in slices, and hears orders between them. */
export class Searcher {
  private readonly tell: (report: Report) => void;
  private job?: { readonly finder: RouteFinder; readonly map: MapContent; readonly question: RouteQuestion };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private slices = 0;
  private toldRoute: Route | null = null;

  constructor(tell: (report: Report) => void) {
    this.tell = tell;
  }

  obey(order: Order): void {
    clearTimeout(this.timer);
    this.guarded(() => {
      if (order === 'halt') return this.report(true);
      if (order !== 'go on') this.begin(order);
      this.workSoon();
    });
  }

  private begin({ map: packed, question, seed, memoryMb }: Assignment): void {
    const map = unpackMap(packed);
    this.job = { finder: new RouteFinder(levelOf(map), question, { seed, memoryMb }), map, question };
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.job = undefined;
      this.tell({ error: describeError(error) });
    }
  }

  private workSoon(): void {
    this.timer = setTimeout(() => this.guarded(() => this.work()));
  }

  private work(): void {
    if (!this.job) return;
    const { finder } = this.job;
    const endMs = performance.now() + SLICE_MS;
    while (finder.phase !== 'done' && performance.now() < endMs) finder.advance();
    if (finder.phase !== 'done') this.workSoon();
    this.report(false);
  }

  private report(isHalted: boolean): void {
    if (!this.job) return;
    const { finder } = this.job;
    const { route, ticksSearched, walledOff, furthest } = finder.answer();
    const news = route && route !== this.toldRoute ? { route } : {};
    const summary = isHalted || this.slices++ % SLICES_PER_SUMMARY === 0 ? this.summary(this.job) : {};
    this.toldRoute = route;
    const [{ phase }, reached] = [finder, finder.takeReached()];
    this.tell({ phase, isHalted, reached, ticksSearched, walledOff, furthest, ...news, ...summary });
  }

  private summary({ finder, map, question }: NonNullable<Searcher['job']>): Partial<Progress> {
    if (question.to === 'everywhere') return { coverage: finder.coverage() };
    const run = finder.furthestRun();
    return run ? { attempt: { run, track: pathOfRun(map, run).course[question.after?.teeId ?? 0] } } : {};
  }
}
