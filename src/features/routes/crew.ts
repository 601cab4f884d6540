import { mapSizeTiles } from '../../editor/view/navigation.ts';
import type { MapDocument } from '../../model/document.ts';
import { distance } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import { packMap } from '../../review/checks/request.ts';
import { TILES_BETWEEN_WAYS_OUT } from '../../route/answer.ts';
import { DEFAULT_MEMORY_MB, type Coverage, type RouteQuestion } from '../../route/index.ts';
import { PHYSICS_INPUTS } from '../runs/simulateAgain.ts';
import type { Progress, Report, SearcherLink } from './protocol.ts';
import { routeServices, type Findings } from './routeState.ts';
import { Shade } from './shade.ts';

/** A worker's tables take about half of this, and the rest leaves it room for states. */
const LEAST_BYTES_PER_TILE = 100;
const LEAST_MB_PER_WORKER = 16;

/** All cores but one, unless the map is so large that their shares of the memory would be too small. */
export function workerCount(cores: number, tileCount: number): number {
  const leastMb = LEAST_MB_PER_WORKER + (tileCount * LEAST_BYTES_PER_TILE) / 1e6;
  return Math.max(1, Math.min(cores - 1, Math.floor(DEFAULT_MEMORY_MB / leastMb)));
}

/** A way out counts if any worker took it, and a thing is untouched only if none touched it. */
export function mergeCoverage([first, ...others]: readonly Coverage[]): Coverage {
  const keyOf = ({ kind, id, tile }: Coverage['untouched'][number]): string =>
    `${kind}${id},${tile.x},${tile.y}`;
  const missed = others.map(({ untouched }) => new Set(untouched.map(keyOf)));
  const waysOut = [...first.waysOut];
  const isKnown = (tile: Point): boolean =>
    waysOut.some((way) => distance(way, tile) < TILES_BETWEEN_WAYS_OUT);
  for (const way of others.flatMap((each) => each.waysOut)) if (!isKnown(way)) waysOut.push(way);
  return {
    waysOut,
    untouched: first.untouched.filter((thing) => missed.every((set) => set.has(keyOf(thing)))),
  };
}

interface Member {
  readonly link: SearcherLink;
  latest?: Progress;
}

/** The workers of one search. The first to find a route tidies it, and the others end. */
export class Crew {
  readonly shade: Shade;
  findings: Findings = {
    phase: 'searching',
    spentMs: 0,
    ticksSearched: 0,
    route: null,
    walledOff: null,
    furthest: null,
    attempt: null,
    coverage: null,
    error: null,
  };
  private members: readonly Member[];
  private readonly onChange: (findings: Findings) => void;
  private limitMs: number;
  /** Null until a worker has answered, so that loading is not counted as looking. */
  private clockMs: number | null = null;
  private isHalting = false;

  /** `seedBase` tells its seeds from those of an earlier search. */
  constructor(
    map: MapDocument,
    question: RouteQuestion,
    { limitMs, seedBase = 0 }: { readonly limitMs: number; readonly seedBase?: number },
    onChange: (findings: Findings) => void,
  ) {
    const services = routeServices.get();
    const { width, height } = mapSizeTiles(map);
    const count = workerCount(services.cores, width * height);
    const packed = packMap(map, new Set(PHYSICS_INPUTS));
    this.shade = new Shade(width);
    this.limitMs = limitMs;
    this.onChange = onChange;
    this.members = Array.from({ length: count }, (_, index) => {
      const member: Member = { link: services.startSearcher((report) => this.hear(member, report)) };
      const seed = seedBase * count + index + 1;
      member.link.send({ map: packed, question, seed, memoryMb: Math.floor(DEFAULT_MEMORY_MB / count) });
      return member;
    });
  }

  /** Without a route the workers wait with all that they know. A route is left as tidy as it has got. */
  stop(): void {
    if (this.findings.route) return this.end();
    if (this.findings.phase !== 'searching' || this.isHalting) return;
    this.isHalting = true;
    for (const { link } of this.members) link.send('halt');
  }

  goOn(furtherMs: number): void {
    if (this.findings.phase !== 'stopped') return;
    this.limitMs = this.findings.spentMs + furtherMs;
    this.clockMs = performance.now();
    this.isHalting = false;
    for (const member of this.members) this.resume(member);
    this.update({ phase: 'searching' });
  }

  end(last: Partial<Findings> = {}): void {
    if (this.findings.phase === 'done') return;
    this.keepOnly();
    this.update({ ...last, phase: 'done' });
  }

  private resume(member: Member): void {
    member.latest &&= { ...member.latest, isHalted: false };
    member.link.send('go on');
  }

  private keepOnly(kept?: Member): void {
    for (const member of this.members) if (member !== kept) member.link.end();
    this.members = kept ? [kept] : [];
  }

  private update(fields: Partial<Findings>): void {
    this.findings = { ...this.findings, ...fields };
    this.onChange(this.findings);
  }

  private hear(member: Member, report: Report): void {
    if (!this.members.includes(member)) return;
    if ('error' in report) return this.end({ error: report.error });
    member.latest = { ...member.latest, ...report };
    this.shade.add(report.reached);
    const { route, walledOff, phase } = member.latest;
    if (walledOff) return this.end({ walledOff });
    const totals = this.findings.route ? {} : this.totals();
    if (!route) return this.followSearch(totals);
    // Tight moments arrive with a copy of the run, which the map's runs would take for another.
    const tidied = this.findings.phase === 'timing' ? this.findings.route : null;
    const found = {
      ...totals,
      route: { ...route, run: tidied?.run ?? route.run },
      furthest: null,
      attempt: null,
    };
    if (phase === 'done' || this.isHalting) return this.end(found);
    this.keepOnly(member);
    this.update({ ...found, phase });
  }

  private totals(): Pick<Findings, 'spentMs' | 'ticksSearched'> {
    const nowMs = performance.now();
    const spentMs = this.findings.spentMs + nowMs - (this.clockMs ?? nowMs);
    this.clockMs = nowMs;
    const ticksSearched = this.members.reduce((sum, { latest }) => sum + (latest?.ticksSearched ?? 0), 0);
    return { spentMs, ticksSearched };
  }

  private followSearch(totals: Partial<Findings>): void {
    const reports = this.members.flatMap(({ latest }) => latest ?? []);
    const [leader] = reports.toSorted((a, b) => (b.furthest?.share ?? 0) - (a.furthest?.share ?? 0));
    const coverages = reports.flatMap(({ coverage }) => coverage ?? []);
    this.update({
      ...totals,
      phase: this.members.every(({ latest }) => latest?.isHalted) ? 'stopped' : 'searching',
      furthest: coverages.length > 0 ? null : leader.furthest,
      attempt: leader.attempt ?? null,
      coverage: coverages.length > 0 ? mergeCoverage(coverages) : null,
    });
    if (this.findings.spentMs >= this.limitMs) this.stop();
  }
}
