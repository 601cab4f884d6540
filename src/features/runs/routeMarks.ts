import type { OverlayPainter, Pen } from '../../editor/view/overlayPainter.ts';
import { cached } from '../../model/cached.ts';
import { rectHolds } from '../../model/quadGeometry.ts';
import type { Point, Rect } from '../../model/records.ts';
import { intersectRects, regionOfRects } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { physicsGrid } from '../../model/document.ts';
import { counted } from '../../model/words.ts';
import type { TightInput } from '../../replay/routeFacts.ts';
import { tightMomentsOf, type Outcome, type Skip } from './runState.ts';

const PENS = {
  avoided: { stroke: '#ff5f57', fill: '#ff5f5730', widthPx: 1.5 },
  tight: { stroke: '#ff9f43', widthPx: 2 },
} as const satisfies Record<string, Pen>;

const KEY_NAMES = { direction: 'steering', jump: 'jump', hook: 'hook', fire: 'shot' } as const;

export const describeTightInput = ({ key, failsBy }: TightInput): string =>
  `Tight ${KEY_NAMES[key]}: fails ${counted(failsBy, 'tick')} off`;

const avoidedRegion = cached(({ avoid }: Skip, whole: Rect) =>
  regionOfRects(avoid.map((area) => intersectRects(area, whole))),
);

/** One outline, though a selection that is no rectangle comes as many. */
export function drawAvoided(painter: OverlayPainter, { named: { skip }, map }: Outcome): void {
  const grid = physicsGrid(map, 'game');
  if (skip && grid) painter.region(avoidedRegion(skip, gridRect(grid)), PENS.avoided);
}

/** Returns their labels. */
export function drawTightMoments(painter: OverlayPainter, outcome: Outcome): (Point & { text: string })[] {
  const inView = tightMomentsOf(outcome).filter((moment) => rectHolds(painter.projection.visible, moment));
  for (const moment of inView) painter.disc(moment, 9, PENS.tight);
  return inView.map((moment) => ({ x: moment.x, y: moment.y, text: describeTightInput(moment) }));
}
