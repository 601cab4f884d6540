import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import type { OverlayPainter, Pen } from '../../editor/view/overlayPainter.ts';
import { distance } from '../../model/points.ts';
import { rectHolds } from '../../model/quadGeometry.ts';
import type { Point } from '../../model/records.ts';
import { grownRect } from '../../model/region.ts';
import { describeRaceTime, type Track } from '../../replay/course.ts';
import type { PathMark } from '../../replay/runPath.ts';
import { replayStore } from '../replay/recordings.ts';
import { drawAvoided, drawTightMoments } from './routeMarks.ts';
import { keptRuns, runStore, runsIn, type Outcome } from './runState.ts';

const TEE_COLORS = ['#7dffb0', '#ffd166'];
const PENS = {
  frozen: { stroke: '#7fd4ff', widthPx: 2 },
  before: { stroke: '#ffffff', widthPx: 1.5, dashPx: [6, 5] },
  hook: { stroke: '#ffffff99', halo: false },
  hookTip: { fill: '#ffffff', stroke: '#14161b', halo: false },
  jump: { stroke: '#ffffff', widthPx: 1.5 },
  freeze: { fill: '#7fd4ff', stroke: '#14161b', halo: false },
  death: { stroke: '#ff5f57', widthPx: 2.5 },
  finish: { fill: '#ffffff', stroke: '#14161b', halo: false },
} as const satisfies Record<string, Pen>;

/** A longer step is a teleport, which is left as a gap. */
const LONGEST_STEP_WORLD = 200;
const MOST_LABELS = 12;

/** The steps from `first` on for which `isDrawn` holds. It leaves out what is off screen or within a pixel. */
export function lineOf(
  { projection }: OverlayPainter,
  { alive, x, y }: Track,
  first: number,
  isDrawn: (at: number) => boolean,
): Path2D {
  const { visible, screenPerWorld } = projection;
  const line = new Path2D();
  const near = grownRect(visible, LONGEST_STEP_WORLD);
  let pen: Point | null = null;
  for (let at = Math.max(first, 1); at < x.length; at++) {
    const [from, to] = [
      { x: x[at - 1], y: y[at - 1] },
      { x: x[at], y: y[at] },
    ];
    const isStep =
      alive[at] && alive[at - 1] && rectHolds(near, to) && distance(to, from) <= LONGEST_STEP_WORLD;
    if (!isStep || !isDrawn(at)) {
      pen = null;
      continue;
    }
    if (!pen) {
      const start = projection.toScreen((pen = from));
      line.moveTo(start.x, start.y);
    }
    if ((Math.abs(to.x - pen.x) + Math.abs(to.y - pen.y)) * screenPerWorld < 1) continue;
    const end = projection.toScreen((pen = to));
    line.lineTo(end.x, end.y);
  }
  return line;
}

function drawMarks(painter: OverlayPainter, marks: readonly PathMark[]): void {
  const paths = {
    hook: new Path2D(),
    hookTip: new Path2D(),
    jump: new Path2D(),
    freeze: new Path2D(),
    death: new Path2D(),
    finish: new Path2D(),
  };
  const stroke = (path: Path2D, { x, y }: Point, ...offsetsPx: [number, number][]): void =>
    offsetsPx.forEach(([right, down], at) =>
      at === 0 ? path.moveTo(x + right, y + down) : path.lineTo(x + right, y + down),
    );
  const dot = (path: Path2D, { x, y }: Point, radiusPx: number): void => {
    path.moveTo(x + radiusPx, y);
    path.arc(x, y, radiusPx, 0, 2 * Math.PI);
  };
  for (const mark of marks) {
    const at = painter.projection.toScreen(mark);
    if (mark.kind === 'hook') {
      const tip = painter.projection.toScreen(mark.tip);
      stroke(paths.hook, at, [0, 0], [tip.x - at.x, tip.y - at.y]);
      dot(paths.hookTip, tip, 3);
    } else if (mark.kind === 'jump') stroke(paths.jump, at, [-4, 3], [0, -3], [4, 3]);
    else if (mark.kind === 'death')
      for (const side of [-6, 6]) stroke(paths.death, at, [side, -6], [-side, 6]);
    else dot(paths[mark.kind], at, 5);
  }
  for (const kind of Object.keys(paths) as (keyof typeof paths)[])
    painter.screenPath(paths[kind], PENS[kind]);
}

function labelOf(mark: PathMark): (Point & { text: string })[] {
  if (mark.kind === 'hook' || mark.kind === 'jump') return [];
  const text =
    mark.kind === 'finish'
      ? `Finish, ${describeRaceTime(mark.raceTicks)}`
      : mark.kind === 'death'
        ? 'Died'
        : 'Froze';
  return [{ x: mark.x, y: mark.y, text }];
}

function drawOutcome(painter: OverlayPainter, outcome: Outcome): void {
  const { path, named } = outcome;
  const { departure } = outcome.verdict;
  drawAvoided(painter, outcome);
  if (!path) return;
  if (departure)
    for (const track of named.course ?? [])
      painter.screenPath(
        lineOf(painter, track, departure.tick - 1, () => true),
        PENS.before,
      );
  path.course.forEach((track, teeId) => {
    const pen = { stroke: TEE_COLORS[teeId % TEE_COLORS.length], widthPx: 2 };
    painter.screenPath(
      lineOf(painter, track, 0, (at) => track.freezeTicks[at - 1] === 0),
      pen,
    );
    painter.screenPath(
      lineOf(painter, track, 0, (at) => track.freezeTicks[at - 1] !== 0),
      PENS.frozen,
    );
    const last = track.x.length - 1;
    if (track.alive[last]) painter.disc({ x: track.x[last], y: track.y[last] }, 4, pen);
  });
  const marks = path.marks.filter((mark) => rectHolds(painter.projection.visible, mark));
  drawMarks(painter, marks);
  const tightLabels = drawTightMoments(painter, outcome).slice(0, MOST_LABELS);
  const labels = [
    ...(departure ? [{ ...departure, text: 'Departs here' }] : []),
    ...marks.flatMap(labelOf).slice(-MOST_LABELS),
  ];
  // The tees on the timeline have labels of their own, in the same places.
  painter.labelsApart(replayStore.getState().isRecordingShown ? tightLabels : [...labels, ...tightLabels]);
}

export const pathOverlay: Overlay = {
  isBackdrop: true,
  stores: [runStore, keptRuns, replayStore],
  draw(painter, tab) {
    const { shownId, outcomes } = runStore.stateIn(tab);
    const shown = runsIn(tab).find(({ id }) => id === shownId);
    const outcome = shown && outcomes[shown.id];
    if (outcome) drawOutcome(painter.in(projectionOf()), outcome);
  },
};
