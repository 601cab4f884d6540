import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { centerOnTile, screenStore, setCamera } from '../../editor/view/camera.ts';
import { cameraFitting } from '../../editor/view/navigation.ts';
import { distance } from '../../model/points.ts';
import type { Point, Rect } from '../../model/records.ts';
import { rectAroundAll } from '../../model/region.ts';
import { tileOfWorld } from '../../model/view.ts';
import type { Track } from '../../replay/course.ts';
import type { ChecklistSource } from '../problems/checklist.ts';
import { reportFindings, type ListedFinding } from '../problems/outsideRules.ts';
import { keptRuns, runStore, runsIn, type NamedRun, type Outcome, type Skip } from './runState.ts';
import { outcomesOf } from './simulateAgain.ts';
import { watchRun } from './watching.ts';

const RULE = { id: 'kept-run', title: 'Kept run does not arrive' };
const SKIP_RULE = { id: 'kept-skip', title: 'Kept skip still works' };

export function describeSkip({ missing, to }: Skip): string {
  const skipped = missing ? `touching ${missing.kind} checkpoint ${missing.number}` : 'entering the area';
  return `${to ? 'arrives' : 'finishes'} without ${skipped}`;
}

const MARGIN_TILES = 4;

/** The tiles of the path that come nearest to each corner of the area, or all of the path for a checkpoint. */
function wayPast(corners: readonly Point[], { alive, x, y }: Track): Point[] {
  const tiles = Array.from(x, (_, at) => tileOfWorld({ x: x[at], y: y[at] })).filter((_, at) => alive[at]);
  if (corners.length === 0 || tiles.length === 0) return tiles;
  return corners.map((corner) =>
    tiles.reduce((best, tile) => (distance(tile, corner) < distance(best, corner) ? tile : best)),
  );
}

/** Draws a skip, with both the area and the way past it in view. */
function goToSkip(id: string, area: Rect | null, track: Track): void {
  runStore.setStateIn(requireTab(), { shownId: id });
  const corners = area ? [area, { x: area.x + area.width, y: area.y + area.height }] : [];
  const around = ({ x, y }: Point): Rect => ({
    x: x - MARGIN_TILES,
    y: y - MARGIN_TILES,
    width: 2 * MARGIN_TILES,
    height: 2 * MARGIN_TILES,
  });
  const shown = rectAroundAll([...corners, ...wayPast(corners, track)].map(around));
  if (shown) setCamera(cameraFitting(shown, screenStore.getState()));
}

function skipFindings({ id, name, skip }: NamedRun, outcome: Outcome | undefined): ListedFinding[] {
  const track = outcome?.path?.course[0];
  if (!skip || !track || outcome.verdict.failure) return [];
  const area = rectAroundAll(skip.avoid);
  const tile = area
    ? { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) }
    : tileOfWorld({ x: track.x.at(-1) ?? 0, y: track.y.at(-1) ?? 0 });
  const goTo = (): void => goToSkip(id, area, track);
  const message = `"${name}" still works: a tee ${describeSkip(skip)}.`;
  return [{ rule: SKIP_RULE.id, level: 'error', message, ...tile, goTo }];
}

/** Draws the run, and waits on the timeline at the first tick that goes differently. */
export async function goToDeparture(tab: MapTab, id: string): Promise<void> {
  const named = runsIn(tab).find((each) => each.id === id);
  const departure = runStore.stateIn(tab).outcomes[id]?.verdict.departure;
  runStore.setStateIn(tab, { shownId: id });
  if (!named || !departure) return;
  centerOnTile(tileOfWorld(departure));
  await watchRun(tab, named, departure.tick);
}

export function reportRunProblems(): void {
  const tab = activeTab();
  if (!tab) return;
  const [kept, { outcomes }] = [keptRuns.in(tab) ?? [], runStore.stateIn(tab)];
  const findings = kept.flatMap(({ id, name, skip }): ListedFinding[] => {
    const { failure, departure } = outcomes[id]?.verdict ?? {};
    if (!failure || skip) return [];
    const when = departure ? ` It departs on tick ${departure.tick}.` : '';
    return [
      {
        rule: RULE.id,
        level: 'error',
        message: `"${name}" no longer arrives: ${failure}.${when}`,
        ...(departure && { ...tileOfWorld(departure), goTo: () => goToDeparture(requireTab(), id) }),
      },
    ];
  });
  reportFindings(tab, RULE, findings);
  reportFindings(
    tab,
    SKIP_RULE,
    kept.flatMap((named) => skipFindings(named, outcomes[named.id])),
  );
}

export const keptRunsArrive: ChecklistSource = {
  id: 'kept-runs',
  title: 'Kept runs arrive',
  async check(tab) {
    const kept = keptRuns.in(tab) ?? [];
    if (kept.length === 0)
      return { state: 'judge', note: 'No run is kept. Play each part and keep the run, to have it checked.' };
    const findings = (await outcomesOf(tab.map, kept)).flatMap((outcome): ListedFinding[] => {
      const { named, verdict } = outcome;
      if (named.skip) return skipFindings(named, outcome);
      if (!verdict.failure) return [];
      const message = `"${named.name}" no longer arrives: ${verdict.failure}.`;
      return [
        { rule: RULE.id, level: 'error', message, ...(verdict.departure && tileOfWorld(verdict.departure)) },
      ];
    });
    const passed = [
      kept.some(({ skip }) => !skip) && 'Every kept run still gets where it went.',
      kept.some(({ skip }) => skip) && 'No kept skip works.',
    ];
    return findings.length > 0
      ? { state: 'failed', note: '', findings }
      : { state: 'passed', note: passed.filter(Boolean).join(' '), findings };
  },
};
