import { cached } from '../../model/cached.ts';
import { resolve } from '../../model/ids.ts';
import { distance } from '../../model/points.ts';
import { boundsOf, poseOf, posed, quadHolds, type Pose } from '../../model/quadGeometry.ts';
import type { Point, Quad, Rect } from '../../model/records.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { clockTimeMs } from '../../editor/view/clock.ts';
import { activeQuadLayer, selectedQuads } from './quadSelection.ts';

export const REACH_PX = 7;

export const worldPerScreen = (tab: MapTab): number => 1 / projectionOf(activePlacement(tab)).screenPerWorld;
export const poseNow = (tab: MapTab, quad: Quad): Pose => poseOf(quad, tab.map.envelopes, clockTimeMs());
export const drawnQuad = (tab: MapTab, quad: Quad): Quad => posed(quad, poseNow(tab, quad));
export const drawnSelection = (tab: MapTab): Quad[] => selectedQuads(tab).map((quad) => drawnQuad(tab, quad));

const extentOf = (quad: Quad): Rect => boundsOf([...quad.corners, quad.pivot]);

/** An edit makes a new list but keeps most quads, so both are remembered. */
const restExtentOf = cached(extentOf);
const boundsAtRest = cached((quads: readonly Quad[]): readonly Rect[] =>
  quads.map((quad) => restExtentOf(quad)),
);

const overlap = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** The active layer's quads, as drawn now and bottom first, whose bounds touch an area. */
export function quadsNear(tab: MapTab, area: Rect): { index: number; drawn: Quad }[] {
  const quads = activeQuadLayer(tab)?.quads ?? [];
  const bounds = boundsAtRest(quads);
  const found: { index: number; drawn: Quad }[] = [];
  quads.forEach((quad, index) => {
    const drawn = resolve(tab.map.envelopes, quad.positionEnvelope.envelope) ? drawnQuad(tab, quad) : quad;
    if (overlap(drawn === quad ? bounds[index] : extentOf(drawn), area)) found.push({ index, drawn });
  });
  return found;
}

export function squareAround({ x, y }: Point, reach: number): Rect {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

/** The quads under a point, topmost first. A pivot comes before any body, so a covered quad can be reached. */
export function quadsAt(tab: MapTab, point: Point): number[] {
  const reach = REACH_PX * worldPerScreen(tab);
  const near = quadsNear(tab, squareAround(point, reach)).reverse();
  const away = ({ drawn }: { drawn: Quad }): number => distance(drawn.pivot, point);
  const byPivot = near.filter((quad) => away(quad) <= reach).sort((a, b) => away(a) - away(b));
  const byBody = near.filter(({ drawn }) => quadHolds(drawn, point));
  return [...new Set([...byPivot, ...byBody].map(({ index }) => index))];
}
