import { addQuads } from '../../edit/quads/quadList.ts';
import { sliced } from '../../edit/quads/quadShapes.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { minus, plus } from '../../model/points.ts';
import { quadHolds, rotationAbout } from '../../model/quadGeometry.ts';
import type { Point, Quad } from '../../model/records.ts';
import { attempt, notify } from '../../editor/shell/notices.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Tool, ToolInput } from '../../editor/input/tool.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { isClick } from './quadDrags.ts';
import { drawnQuad, poseNow, quadsAt } from './quadPicking.ts';
import { editAndSelect, quadBackOut, quadStore, selectQuads, selectedQuads } from './quadSelection.ts';

const rectangleBetween = (a: Point, b: Point): Point[] => [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];

/** The first click chooses the quad, and prefers the one that is selected. */
function sourceFor({ world }: ToolInput, tab: MapTab): Quad | undefined {
  const selected = selectedQuads(tab);
  const begun = quadStore.getState().slicePoints.length > 0;
  if (selected.length === 1 && (begun || quadHolds(drawnQuad(tab, selected[0]), world))) return selected[0];
  const under = quadsAt(tab, world);
  if (under.length > 0) selectQuads([under[0]]);
  return under.length > 0 || selected.length === 1 ? selectedQuads(tab)[0] : undefined;
}

function addPoints(tab: MapTab, source: Quad, drawnPoints: readonly Point[]): void {
  const pose = poseNow(tab, source);
  const turnBack = rotationAbout(source.pivot, -pose.radians);
  const points = [
    ...quadStore.getState().slicePoints,
    ...drawnPoints.map((point) => turnBack(minus(point, pose))),
  ];
  quadStore.setState({ slicePoints: points.length < 4 ? points : [] });
  if (points.length < 4) return;
  editAndSelect('Slice quad', (edit, layerId) => addQuads(edit, layerId, [sliced(source, points)]));
  // A new slice covers its source exactly, so the next thing to do is to move it.
  chooseTool('quads');
}

export const sliceTool: Tool = {
  id: 'quadSlice',
  title: 'Slice a quad',
  icon: 'slice',
  keys: ['C'],
  layerType: 'quads',
  hint: () =>
    'Click four corners on a quad, or drag a rectangle, to copy that part into a new quad · {edit.cancel} starts over',
  press(start, tab) {
    const source = sourceFor(start, tab);
    if (!source) {
      notify('info', 'Start the slice on a quad of this layer.');
      return null;
    }
    const begun = quadStore.getState().slicePoints.length > 0;
    let points = [start.world];
    return {
      move: (input) =>
        (points =
          begun || isClick(start, input) ? [input.world] : rectangleBetween(start.world, input.world)),
      release: () => attempt(() => addPoints(tab, source, points)),
      cancel: () => undefined,
      draw: (painter) => painter.line(points, PENS.copy, true),
    };
  },
  draw(painter, input, tab) {
    const source = selectedQuads(tab).at(0);
    if (!source) return;
    const pose = poseNow(tab, source);
    const points = quadStore
      .getState()
      .slicePoints.map((point) => plus(rotationAbout(source.pivot, pose.radians)(point), pose));
    painter.line(input ? [...points, input.world] : points, PENS.copy, true);
    for (const point of points) painter.disc(point, 3, { ...PENS.cursor, fill: PENS.cursor.stroke });
  },
  secondaryClick: quadBackOut,
};
