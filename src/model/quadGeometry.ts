import { POSITION_DEFAULTS, evaluateEnvelope } from './envelope.ts';
import { resolve, type EnvelopeId } from './ids.ts';
import { clamp } from './numbers.ts';
import { minus, plus } from './points.ts';
import type { Envelope, Point, Quad, QuadCorner, Rect } from './records.ts';

/** What a position envelope does at one moment: it turns the quad about its pivot, then moves it. */
export interface Pose extends Point {
  readonly radians: number;
}

export type PointMap = (point: Point) => Point;

const AT_REST: Pose = { x: 0, y: 0, radians: 0 };
/** Corner numbers in the order of the outline. */
export const OUTLINE_ORDER = [0, 1, 3, 2] as const;
const TRIANGLES = [
  [0, 1, 3],
  [0, 3, 2],
] as const;

export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const centerOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export function rectHolds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function rotated({ x, y }: Point, radians: number): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function rotationAbout(center: Point, radians: number): PointMap {
  return (point) => plus(center, rotated(minus(point, center), radians));
}

export function scalingAbout(center: Point, factor: Point): PointMap {
  return ({ x, y }) => ({ x: center.x + (x - center.x) * factor.x, y: center.y + (y - center.y) * factor.y });
}

export function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const boundsOfQuads = (quads: readonly Quad[]): Rect =>
  boundsOf(quads.flatMap((quad) => quad.corners));

export function mapCorners(
  quad: Quad,
  change: (corner: QuadCorner, at: number) => Partial<QuadCorner>,
): Quad {
  const changed = (at: number): QuadCorner => ({ ...quad.corners[at], ...change(quad.corners[at], at) });
  return { ...quad, corners: [changed(0), changed(1), changed(2), changed(3)] };
}

export function poseOf(quad: Quad, envelopes: ReadonlyMap<EnvelopeId, Envelope>, timeMs: number): Pose {
  const envelope = resolve(envelopes, quad.positionEnvelope.envelope);
  if (!envelope) return AT_REST;
  const [x, y, degrees] = evaluateEnvelope(
    envelope,
    timeMs + quad.positionEnvelope.offsetMs,
    POSITION_DEFAULTS,
  );
  return { x, y, radians: (degrees * Math.PI) / 180 };
}

/** The quad as it is drawn. */
export function posed(quad: Quad, pose: Pose): Quad {
  if (pose === AT_REST) return quad;
  const turn = rotationAbout(quad.pivot, pose.radians);
  return { ...mapCorners(quad, (corner) => plus(turn(corner), pose)), pivot: plus(quad.pivot, pose) };
}

/**
 * The quad that, in this pose, is drawn as `move` of what is drawn now. Corners keep their numbers, so
 * texture, colours and the diagonal between the two triangles go along, also into a mirror image.
 */
export function transformed(quad: Quad, move: PointMap, pose: Pose = AT_REST): Quad {
  const drawn = posed(quad, pose);
  const drawnPivot = move(drawn.pivot);
  const pivot = minus(drawnPivot, pose);
  const place = (at: number): Point =>
    plus(pivot, rotated(minus(move(drawn.corners[at]), drawnPivot), -pose.radians));
  return { ...mapCorners(quad, (_, at) => place(at)), pivot };
}

interface Blend {
  readonly corners: readonly QuadCorner[];
  readonly weights: readonly number[];
}

/** The triangle that holds the point or else misses it least. Null for a quad without area. */
function blendAt(quad: Quad, point: Point): Blend | null {
  let best: Blend | null = null;
  for (const triangle of TRIANGLES) {
    const corners = triangle.map((at) => quad.corners[at]);
    const [a, b, c] = corners.map((corner) => minus(corner, point));
    const area = cross(minus(b, a), minus(c, a));
    if (area === 0) continue;
    const weights = [cross(b, c) / area, cross(c, a) / area, cross(a, b) / area];
    if (!best || Math.min(...weights) > Math.min(...best.weights)) best = { corners, weights };
  }
  return best;
}

export function quadHolds(quad: Quad, point: Point): boolean {
  return blendAt(quad, point)?.weights.every((weight) => weight >= -1e-9) ?? false;
}

/** The texture position and colour that the game draws at a point, continued past the quad's edges. */
export function sampleQuad(quad: Quad, point: Point): QuadCorner {
  const { corners, weights } = blendAt(quad, point) ?? { corners: [quad.corners[0]], weights: [1] };
  const mix = (read: (corner: QuadCorner) => number): number =>
    corners.reduce((sum, corner, at) => sum + read(corner) * weights[at], 0);
  const [r, g, b, a] = (['r', 'g', 'b', 'a'] as const).map((channel) =>
    clamp(Math.round(mix(({ color }) => color[channel])), 0, 255),
  );
  return { x: point.x, y: point.y, u: mix(({ u }) => u), v: mix(({ v }) => v), color: { r, g, b, a } };
}
