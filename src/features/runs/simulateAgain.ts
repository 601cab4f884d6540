import { messageOf } from '../../editor/shell/notices.ts';
import { activeTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import type { MapDocument } from '../../model/document.ts';
import { PHYSICS_KINDS } from '../../model/records.ts';
import { RaceState } from '../../physics/constants.ts';
import { judgeCourse, type Course, type Verdict } from '../../replay/course.ts';
import type { RunPath } from '../../replay/runPath.ts';
import { inputsDiffer } from '../../review/checks/request.ts';
import { heldCourse } from './followMoves.ts';
import {
  changeRuns,
  keptRuns,
  runServices,
  runStore,
  runsIn,
  type NamedRun,
  type Outcome,
  type Skip,
} from './runState.ts';

/** All of a map that a run can feel. */
export const PHYSICS_INPUTS = [...PHYSICS_KINDS, 'settings'] as const;

/** Further edits do not put it off, so the path follows a stroke as it is drawn. */
const PAUSE_MS = 60;

export const physicsDiffer = (a: MapDocument, b: MapDocument): boolean =>
  inputsDiffer({ inputs: PHYSICS_INPUTS }, a, b);

export function isCurrent(
  outcome: Outcome | undefined,
  { run, course, tightMoments }: NamedRun,
  map: MapDocument,
): boolean {
  return (
    outcome?.named.run === run &&
    outcome.named.course === course &&
    outcome.named.tightMoments === tightMoments &&
    !physicsDiffer(outcome.map, map)
  );
}

function staleRuns(tab: MapTab): NamedRun[] {
  const { outcomes, shownId } = runStore.stateIn(tab);
  const stale = runsIn(tab).filter((named) => !isCurrent(outcomes[named.id], named, tab.map));
  // The drawn path waits for no other.
  const shown = stale.filter(({ id }) => id === shownId);
  return shown.length > 0 || tab.gesture ? shown : stale;
}

/** As a search's route does, which leaves it no tick to spare. */
const endsAsItFinishes = (course: Course): boolean =>
  course.length === 1 &&
  course[0].raceState.at(-1) === RaceState.finished &&
  course[0].raceState.at(-2) !== RaceState.finished;

async function verdictOf(
  map: MapDocument,
  { run, skip }: NamedRun,
  course: Course,
  now: Course,
): Promise<Verdict> {
  const { failure, departure } = judgeCourse(course, now);
  const tryInputs = (question: Skip): Promise<string | null> => runServices.get().trySkip(map, run, question);
  if (skip) {
    const hasSubject = skip.avoid.length > 0 || skip.missing;
    return {
      failure: hasSubject ? await tryInputs(skip) : 'the area that it went around is gone',
      departure,
    };
  }
  const isJustLate = failure && endsAsItFinishes(course) && (await tryInputs({ avoid: [] })) === null;
  return { failure: isJustLate ? null : failure, departure };
}

async function outcomeOf(map: MapDocument, named: NamedRun, path: RunPath): Promise<Outcome> {
  const course = heldCourse(named.course, path.course);
  return {
    map,
    named: { ...named, course },
    path,
    verdict: await verdictOf(map, named, course, path.course),
  };
}

export async function outcomesOf(map: MapDocument, runs: readonly NamedRun[]): Promise<Outcome[]> {
  try {
    const paths = await runServices.get().pathsOf(
      map,
      runs.map(({ run }) => run),
    );
    return await Promise.all(paths.map((path, at) => outcomeOf(map, runs[at], path)));
  } catch (error) {
    // One run that cannot be played must not fail the others.
    if (runs.length > 1) return (await Promise.all(runs.map((named) => outcomesOf(map, [named])))).flat();
    const failure = `it cannot be simulated (${messageOf(error).replace(/\.$/, '')})`;
    return [{ map, named: runs[0], verdict: { failure, departure: null } }];
  }
}

async function refreshOutcomes(tab: MapTab, runs: readonly NamedRun[]): Promise<void> {
  const answers = await outcomesOf(tab.map, runs);
  const answerFor = ({ id, run }: NamedRun): Outcome | undefined =>
    answers.find(({ named }) => named.id === id && named.run === run);
  changeRuns(tab, (named) => {
    const isAsAsked = runs.some(({ id, course }) => id === named.id && course === named.course);
    const course = (isAsAsked && answerFor(named)?.named.course) || named.course;
    return course === named.course ? named : { ...named, course };
  });
  runStore.setStateIn(tab, ({ outcomes }) => ({
    outcomes: Object.fromEntries(
      runsIn(tab).map((named) => [named.id, answerFor(named) ?? outcomes[named.id]]),
    ),
  }));
}

/** Keeps the outcomes of the active map's runs in step with it. Returns what stops it. */
export function simulateAfterEdits(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isBusy = false;

  async function catchUp(): Promise<void> {
    const tab = activeTab();
    const stale = tab && !tab.opening ? staleRuns(tab) : [];
    try {
      if (tab && stale.length > 0) await refreshOutcomes(tab, stale);
    } finally {
      isBusy = false;
    }
    if (stale.length > 0) schedule();
  }

  function schedule(): void {
    const tab = activeTab();
    if (isBusy || !tab || runsIn(tab).length === 0) return;
    isBusy = true;
    timer = setTimeout(() => void catchUp(), PAUSE_MS);
  }

  const stops = [tabStore, runStore, keptRuns].map((store) => store.subscribe(schedule));
  schedule();
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
  };
}
