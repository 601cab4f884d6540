import { cached } from '../../model/cached.ts';
import { OUTLINE_ORDER } from '../../model/quadGeometry.ts';
import type { EnvelopeUse, Layer, Point, Quad, SoundSource } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import type { Targets } from './assets.ts';
import type { ShapeChange } from './differences.ts';
import { matchKeys, outOfOrder, unmatched } from './pairing.ts';

type Shape = Quad | SoundSource;

const CIRCLE_SIDES = 32;

export function shapesOf(layer: Layer | undefined): readonly Shape[] {
  return layer?.type === 'quads' ? layer.quads : layer?.type === 'sounds' ? layer.sources : [];
}

function outlineOf(item: Shape): Point[] {
  if ('corners' in item) return OUTLINE_ORDER.map((at) => ({ x: item.corners[at].x, y: item.corners[at].y }));
  const { position, shape } = item;
  const around = (x: number, y: number): Point => ({ x: position.x + x, y: position.y + y });
  if (shape.type === 'rectangle')
    return OUTLINE_ORDER.map((at) =>
      around(((at & 1) - 0.5) * shape.width, ((at >> 1) - 0.5) * shape.height),
    );
  return Array.from({ length: CIRCLE_SIDES }, (_, side) => {
    const radians = (side / CIRCLE_SIDES) * 2 * Math.PI;
    return around(Math.cos(radians) * shape.radius, Math.sin(radians) * shape.radius);
  });
}

/** All of a shape but its envelopes. */
export const formKey = cached((item: Shape): string => {
  if ('corners' in item) {
    const corners = item.corners.map(({ x, y, u, v, color: { r, g, b, a } }) => [x, y, u, v, r, g, b, a]);
    return [item.pivot.x, item.pivot.y, corners].join();
  }
  const { position, shape, loop, pan, delaySeconds, falloff } = item;
  const size = shape.type === 'circle' ? shape.radius : [shape.width, shape.height];
  return [position.x, position.y, size, loop, pan, delaySeconds, falloff].join();
});

export function keysOfShapes(layer: Layer | undefined, targets: Targets): string[] {
  const useKey = ({ envelope, offsetMs }: EnvelopeUse): string => `${targets(envelope).key} ${offsetMs}`;
  return shapesOf(layer).map((item) => {
    const second = 'corners' in item ? item.colorEnvelope : item.volumeEnvelope;
    return `${formKey(item)} ${useKey(item.positionEnvelope)} ${useKey(second)}`;
  });
}

export interface KeyedLayer {
  readonly layer: Layer;
  readonly shapeKeys: readonly string[];
}

export function diffShapes(
  before: KeyedLayer | undefined,
  after: KeyedLayer | undefined,
): { shapes: ShapeChange[]; details: string[] } {
  const [olds, nexts] = [shapesOf(before?.layer), shapesOf(after?.layer)];
  const positions = matchKeys(before?.shapeKeys ?? [], after?.shapeKeys ?? []);
  const reordered = outOfOrder(positions);
  const gone = new Set(unmatched(olds, positions));
  const shapes: ShapeChange[] = [];
  // A new shape that stands in the list where an old one went is that one, edited.
  let expected = 0;
  positions.forEach((position, index) => {
    if (position >= 0 && !reordered.has(index)) {
      expected = position + 1;
      return;
    }
    const isEdited = position < 0 && gone.delete(expected);
    if (isEdited) expected++;
    shapes.push({
      change: position >= 0 || isEdited ? 'changed' : 'added',
      index,
      outline: outlineOf(nexts[index]),
    });
  });
  for (const index of gone) shapes.push({ change: 'removed', index, outline: outlineOf(olds[index]) });

  const noun = (after ?? before)?.layer.type === 'quads' ? 'quad' : 'source';
  const count = (kind: string): number => shapes.filter(({ change }) => change === kind).length;
  const counts = {
    added: count('added'),
    removed: gone.size,
    changed: count('changed') - reordered.size,
    reordered: reordered.size,
  };
  const details = Object.entries(counts).flatMap(([verb, total]) =>
    total > 0 ? [`${counted(total, noun)} ${verb}`] : [],
  );
  return { shapes, details };
}
