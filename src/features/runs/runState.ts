import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import type { TaskControls } from '../../editor/shell/tasks.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { sideData } from '../../editor/tabs/sideData.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { MapDocument } from '../../model/document.ts';
import type { Run } from '../../physics/run.ts';
import type { Course, Verdict } from '../../replay/course.ts';
import type { Ghost } from '../../replay/ghostFile.ts';
import type { RouteFacts, Skip, TightInput } from '../../replay/routeFacts.ts';
import type { RunFile } from '../../replay/runFile.ts';
import type { RunPath } from '../../replay/runPath.ts';

export interface RunServices {
  pathsOf(map: MapDocument, runs: readonly Run[]): Promise<RunPath[]>;
  /** Why it does not work, or null if it does. */
  trySkip(map: MapDocument, run: Run, skip: Skip): Promise<string | null>;
  readRunFile(file: Blob, controls: TaskControls): Promise<RunFile>;
}

export const runServices = serviceSlot<RunServices>('run');

export type { Skip };

export interface NamedRun extends RouteFacts {
  readonly id: string;
  readonly name: string;
  readonly run: Run;
  /** What it is held to. A run that has none takes the course of its next simulation. */
  readonly course?: Course;
}

/** The id of the run that is listed without being kept. */
export const LOOSE_ID = 'loose';

export const keptRuns = sideData<readonly NamedRun[]>('runs', 1);

export interface Outcome {
  /** Undefined if it could not be simulated, and the verdict then says why. */
  readonly path?: RunPath;
  /** A skip's failure is why it no longer works. */
  readonly verdict: Verdict;
  /** What was simulated. */
  readonly map: MapDocument;
  readonly named: NamedRun;
}

export function tightMomentsOf({ named, verdict, path }: Outcome): readonly TightInput[] {
  return path && !verdict.departure ? (named.tightMoments ?? []) : [];
}

export interface NamedGhost {
  readonly name: string;
  readonly ghost: Ghost;
}

interface RunState {
  /** The last one played, unless another was handed over since. */
  readonly loose: NamedRun | null;
  /** The run whose path is drawn. */
  readonly shownId: string | null;
  /** By the id of their run. After an edit each stays until the new one is there. */
  readonly outcomes: Readonly<Partial<Record<string, Outcome>>>;
  readonly ghosts: readonly NamedGhost[];
}

export const runStore = perTab<RunState>(() => ({ loose: null, shownId: null, outcomes: {}, ghosts: [] }));

export function runsIn(tab: MapTab): NamedRun[] {
  const { loose } = runStore.stateIn(tab);
  return [...(loose ? [loose] : []), ...(keptRuns.in(tab) ?? [])];
}

/** The change returns the run itself to leave it alone, and null to remove it. */
export function changeRuns(tab: MapTab, change: (named: NamedRun) => NamedRun | null): void {
  const [{ loose }, before] = [runStore.stateIn(tab), keptRuns.in(tab) ?? []];
  const kept = before.flatMap((named) => change(named) ?? []);
  if (before.some((named, at) => named !== kept[at])) keptRuns.setIn(tab, kept.length > 0 ? kept : undefined);
  if (loose) runStore.setStateIn(tab, { loose: change(loose) });
}

export function changeRun(tab: MapTab, id: string, fields: Partial<NamedRun>): void {
  changeRuns(tab, (named) => (named.id === id ? { ...named, ...fields } : named));
}
