import { distance, minus, plus } from '../../model/points.ts';
import {
  OUTLINE_ORDER,
  boundsOf,
  centerOf,
  cross,
  mapCorners,
  rotationAbout,
  sampleQuad,
  scalingAbout,
  type PointMap,
} from '../../model/quadGeometry.ts';
import type { Point, Quad } from '../../model/records.ts';
import type { Size } from '../../model/view.ts';
import type { Turn } from '../tiles/orientation.ts';

export function turnAbout(center: Point, turn: Turn): PointMap {
  if (turn === 'flipX') return scalingAbout(center, { x: -1, y: 1 });
  if (turn === 'flipY') return scalingAbout(center, { x: 1, y: -1 });
  return rotationAbout(center, turn === 'clockwise' ? Math.PI / 2 : -Math.PI / 2);
}

export const withCenteredPivot = (quad: Quad): Quad => ({ ...quad, pivot: centerOf(boundsOf(quad.corners)) });

export const aligned = (quad: Quad): Quad =>
  mapCorners(quad, ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));

/** Gives each corner one of four points in outline order, such that the corners travel least. */
function matched(quad: Quad, ring: readonly Point[]): Point[] {
  const candidates = [1, 3].flatMap((step) =>
    [0, 1, 2, 3].map((first) => OUTLINE_ORDER.map((place) => ring[(first + step * place) % 4])),
  );
  const travel = (points: Point[]): number =>
    points.reduce((sum, point, at) => sum + distance(point, quad.corners[at]) ** 2, 0);
  return candidates.reduce((best, points) => (travel(points) < travel(best) ? points : best));
}

/** Fills its bounding box. A flipped or turned picture stays that way up. */
export function squared(quad: Quad): Quad {
  const { x, y, width, height } = boundsOf(quad.corners);
  const points = matched(quad, [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ]);
  return mapCorners(quad, (_, at) => points[at]);
}

/** Keeps the top edge and sets the height at which the shown part of the image is not stretched. */
export function withImageAspect(quad: Quad, image: Size): Quad {
  const [topLeft, topRight, bottomLeft] = quad.corners;
  const pixelsTo = ({ u, v }: typeof topLeft): number =>
    Math.hypot((u - topLeft.u) * image.width, (v - topLeft.v) * image.height);
  const [across, down] = [pixelsTo(topRight), pixelsTo(bottomLeft)];
  const ratio = across > 0 && down > 0 ? down / across : image.height / image.width;
  const top = minus(topRight, topLeft);
  const scale = cross(top, minus(bottomLeft, topLeft)) < 0 ? -ratio : ratio;
  const side = { x: -top.y * scale, y: top.x * scale };
  return mapCorners(quad, (_, at) => (at < 2 ? {} : plus(quad.corners[at - 2], side)));
}

/** A quad that shows what the source shows between four points, given in any order. */
export function sliced(source: Quad, points: readonly Point[]): Quad {
  const sum = points.reduce(plus);
  const angle = ({ x, y }: Point): number => Math.atan2(y - sum.y / 4, x - sum.x / 4);
  const ring = points.toSorted((a, b) => angle(a) - angle(b));
  if (Math.abs(cross(minus(ring[2], ring[0]), minus(ring[3], ring[1]))) < 1e-3)
    throw new Error('Those points enclose nothing. Click four corners around the part to cut out.');
  const corners = matched(source, ring);
  const slice = mapCorners(source, (_, at) => sampleQuad(source, corners[at]));
  // An animated slice must turn about the same point to stay on its source.
  return source.positionEnvelope.envelope ? slice : withCenteredPivot(slice);
}
