import { POSITION_DEFAULTS, evaluateEnvelope } from '../../model/envelope.ts';
import { plus } from '../../model/points.ts';
import { OUTLINE_ORDER, boundsOf } from '../../model/quadGeometry.ts';
import type { Envelope, Point, Quad } from '../../model/records.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { currentTool, toolStore } from '../../editor/input/tools.ts';
import { clockStore } from '../../editor/view/clock.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { PENS, type OverlayPainter, type Pen } from '../../editor/view/overlayPainter.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { isCornerSelected } from './cornerSelection.ts';
import { drawCornerDots } from './cornerTool.ts';
import { MOST_DETAILED_QUADS, handlesOf, motionOf, type Handle } from './quadHandles.ts';
import { drawnSelection, quadsNear } from './quadPicking.ts';
import { activeQuadLayer, quadStore, selectedQuads } from './quadSelection.ts';

const MOST_PIVOT_DOTS = 1000;
const SAMPLES_PER_SEGMENT = 16;
const OUTLINE_PEN: Pen = { stroke: PENS.selection.stroke, widthPx: 1.5 };
const PATH_PEN: Pen = { stroke: '#ffc857', widthPx: 1.5 };
const HANDLE_PEN: Pen = { stroke: PENS.selection.stroke, fill: '#ffffff' };
const PIVOT_PEN: Pen = { stroke: '#ffffff', fill: '#35c46a' };

function drawPivotDots(painter: OverlayPainter, tab: MapTab): void {
  const inView = quadsNear(tab, painter.projection.visible);
  if (inView.length > MOST_PIVOT_DOTS) return;
  const dots = new Path2D();
  for (const { drawn } of inView) {
    const { x, y } = painter.projection.toScreen(drawn.pivot);
    dots.rect(x - 2, y - 2, 4, 4);
  }
  painter.screenPath(dots, PIVOT_PEN);
}

function drawOutlines(painter: OverlayPainter, quads: readonly Quad[]): void {
  const path = new Path2D();
  for (const { corners } of quads) {
    const points = OUTLINE_ORDER.map((at) => painter.projection.toScreen(corners[at]));
    path.moveTo(points[3].x, points[3].y);
    for (const { x, y } of points) path.lineTo(x, y);
  }
  painter.screenPath(path, OUTLINE_PEN);
}

function motionPath(envelope: Envelope, pivot: Point): Point[] {
  return envelope.points.flatMap(({ timeMs, values }, key) => {
    const lengthMs = (envelope.points.at(key + 1)?.timeMs ?? timeMs) - timeMs;
    const between = Array.from({ length: lengthMs > 0 ? SAMPLES_PER_SEGMENT : 0 }, (_, step) =>
      evaluateEnvelope(envelope, timeMs + (lengthMs * step) / SAMPLES_PER_SEGMENT, POSITION_DEFAULTS),
    );
    return [values, ...between].map(([x, y]) => plus(pivot, { x, y }));
  });
}

function drawHandle(painter: OverlayPainter, tab: MapTab, handle: Handle): void {
  if (handle.kind === 'key') painter.disc(handle.at, 9, PATH_PEN);
  else if (handle.kind === 'pivot') painter.disc(handle.at, 5, PIVOT_PEN);
  else if (handle.kind === 'rotate') painter.disc(handle.at, 5, HANDLE_PEN);
  else if (handle.kind === 'corner')
    painter.disc(handle.at, 4.5, {
      stroke: '#ffffff',
      fill: isCornerSelected(tab, handle) ? PATH_PEN.stroke : PENS.selection.stroke,
    });
  else {
    const { x, y } = painter.projection.toScreen(handle.at);
    const square = new Path2D();
    square.rect(x - 3.5, y - 3.5, 7, 7);
    painter.screenPath(square, HANDLE_PEN);
  }
}

function drawHandles(painter: OverlayPainter, tab: MapTab): void {
  const handles = handlesOf(tab);
  if (handles.length === 0) return;
  const frame = boundsOf(handles.filter(({ kind }) => kind === 'scale').map(({ at }) => at));
  painter.rect(frame, PENS.bounds);
  for (const { kind, at } of handles)
    if (kind === 'rotate') painter.line([at, { x: at.x, y: frame.y }], PENS.cursor);
  for (const quad of selectedQuads(tab).slice(0, MOST_DETAILED_QUADS)) {
    const envelope = motionOf(tab, quad);
    if (envelope) painter.line(motionPath(envelope, quad.pivot), PATH_PEN);
  }
  for (const handle of handles.toReversed()) drawHandle(painter, tab, handle);
}

export const quadOverlays: readonly Overlay[] = [
  {
    stores: [quadStore, clockStore, toolStore],
    isMoving: (tab) => activeQuadLayer(tab)?.quads.some((quad) => motionOf(tab, quad)) === true,
    draw(painter, tab) {
      const layer = activeQuadLayer(tab);
      if (!layer || isEmbedded()) return;
      const toolId = currentTool(tab).id;
      if (toolId !== 'quadCorners') drawPivotDots(painter, tab);
      drawOutlines(painter, drawnSelection(tab));
      if (toolId === 'quads') drawHandles(painter, tab);
      if (toolId === 'quadCorners') drawCornerDots(painter, tab);
    },
  },
];
