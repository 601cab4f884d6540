import type { Tool } from '../../editor/input/tool.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { PENS, type OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { distance } from '../../model/points.ts';
import { rectHolds } from '../../model/quadGeometry.ts';
import type { Point, Rect } from '../../model/records.ts';
import {
  isCornerSelected,
  selectCorners,
  selectedCorners,
  toggledCorners,
  type CornerRef,
} from './cornerSelection.ts';
import { JOINED_WORLD, areaDrag, cornersDrag } from './quadDrags.ts';
import { REACH_PX, quadsNear, squareAround, worldPerScreen } from './quadPicking.ts';
import { quadBackOut } from './quadSelection.ts';

/** More dots than this would hide the picture, so then only the selected ones are drawn. */
const MOST_CORNER_DOTS = 4000;
const PLAIN_PEN = { stroke: '#ffffff', fill: PENS.selection.stroke };
const SELECTED_PEN = { stroke: '#ffffff', fill: '#ffc857' };

type DrawnCorner = CornerRef & { readonly at: Point };

function cornersIn(tab: MapTab, area: Rect): DrawnCorner[] {
  return quadsNear(tab, area)
    .flatMap(({ index, drawn }) => drawn.corners.map((at, corner) => ({ index, corner, at })))
    .filter(({ at }) => rectHolds(area, at));
}

/** The nearest corner in reach, and all that lie on it. */
function cornersAt(tab: MapTab, point: Point): DrawnCorner[] {
  const near = cornersIn(tab, squareAround(point, REACH_PX * worldPerScreen(tab))).sort(
    (a, b) => distance(a.at, point) - distance(b.at, point),
  );
  return near.filter(({ at }) => distance(at, near[0].at) < JOINED_WORLD);
}

export function drawCornerDots(painter: OverlayPainter, tab: MapTab): void {
  const inView = cornersIn(tab, painter.projection.visible);
  const [plain, selected] = [new Path2D(), new Path2D()];
  for (const corner of inView) {
    const isSelected = isCornerSelected(tab, corner);
    if (!isSelected && inView.length > MOST_CORNER_DOTS) continue;
    const { x, y } = painter.projection.toScreen(corner.at);
    const [path, radiusPx] = isSelected ? [selected, 4.5] : [plain, 3];
    path.moveTo(x + radiusPx, y);
    path.arc(x, y, radiusPx, 0, 2 * Math.PI);
  }
  painter.screenPath(plain, PLAIN_PEN);
  painter.screenPath(selected, SELECTED_PEN);
}

export const cornerTool: Tool = {
  id: 'quadCorners',
  title: 'Select corners of any quads',
  icon: 'corners',
  keys: ['X'],
  layerType: 'quads',
  hint: () =>
    'Click a corner or drag a box · Shift adds · Drag a selected corner to move them all · Alt: no snap',
  cursor: ({ world }, tab) => (cornersAt(tab, world).length > 0 ? 'pointer' : 'crosshair'),
  press(input, tab) {
    const under = cornersAt(tab, input.world);
    const click = (): void => selectCorners(tab, input.shift ? toggledCorners(tab, under) : under);
    if (input.shift || under.length === 0) {
      const kept = input.shift ? selectedCorners(tab) : [];
      return areaDrag(input, (box) => selectCorners(tab, [...kept, ...cornersIn(tab, box)]), click);
    }
    if (!under.some((corner) => isCornerSelected(tab, corner))) click();
    return cornersDrag(input, tab, under[0].at, click);
  },
  secondaryClick: quadBackOut,
};
