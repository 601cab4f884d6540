import type { LayerId } from '../../model/ids.ts';
import { plus } from '../../model/points.ts';
import { boundsOf, boundsOfQuads, centerOf, rotationAbout, transformed } from '../../model/quadGeometry.ts';
import type { EnvelopeUse, Point, Quad } from '../../model/records.ts';
import { ENVELOPE_PRESETS, presetEnvelope, type PresetId } from '../envelopes/presets.ts';
import type { Transaction } from '../transaction.ts';
import { addQuads, changeQuads, quadLayerOf } from './quadList.ts';

/** A repeat is previewed as its numbers are typed, so a slip of the finger must stay cheap. */
const MOST_REPEATED_QUADS = 20_000;

/** How each copy differs from the one before it. */
export interface Repeat {
  readonly copies: number;
  readonly stepWorld: Point;
  readonly turnDegrees: number;
  /** Added to the time offsets of its envelopes. */
  readonly offsetMs: number;
}

function quadsAt(edit: Transaction, layerId: LayerId, indices: readonly number[]): Quad[] {
  const { quads } = quadLayerOf(edit.map, layerId);
  return indices.map((at) => quads[at]);
}

/** One quad turns about its pivot, several about their middle. */
export function turningCenter(quads: readonly Quad[]): Point {
  return quads.length === 1 ? quads[0].pivot : centerOf(boundsOfQuads(quads));
}

/** Returns the indices of the copies. */
export function repeatQuads(
  edit: Transaction,
  layerId: LayerId,
  indices: readonly number[],
  repeat: Repeat,
): number[] {
  const { copies, stepWorld, turnDegrees, offsetMs } = repeat;
  if (copies * indices.length > MOST_REPEATED_QUADS)
    throw new Error(
      `One repeat adds at most ${MOST_REPEATED_QUADS.toLocaleString('en')} quads. Ask for fewer copies.`,
    );
  const originals = quadsAt(edit, layerId, indices);
  const center = turningCenter(originals);
  const copy = (steps: number): Quad[] => {
    const turn = rotationAbout(center, (steps * turnDegrees * Math.PI) / 180);
    const shift = { x: steps * stepWorld.x, y: steps * stepWorld.y };
    const later = (use: EnvelopeUse): EnvelopeUse =>
      use.envelope ? { ...use, offsetMs: (use.offsetMs + steps * offsetMs) | 0 } : use;
    return originals.map((quad) => ({
      ...transformed(quad, (point) => plus(turn(point), shift)),
      positionEnvelope: later(quad.positionEnvelope),
      colorEnvelope: later(quad.colorEnvelope),
    }));
  };
  return addQuads(edit, layerId, Array.from({ length: copies }, (_, at) => copy(at + 1)).flat());
}

/** Makes the gaps between the quads equal along one axis. The first and the last stay. */
export function distributeQuads(
  edit: Transaction,
  layerId: LayerId,
  indices: readonly number[],
  axis: 'x' | 'y',
): void {
  const spans = quadsAt(edit, layerId, indices)
    .map((quad) => {
      const box = boundsOf(quad.corners);
      return { quad, start: box[axis], size: axis === 'x' ? box.width : box.height };
    })
    .sort((a, b) => a.start + a.size / 2 - (b.start + b.size / 2));
  if (spans.length < 3) throw new Error('Select at least three quads to distribute.');
  const [first, last] = [spans[0], spans[spans.length - 1]];
  const filled = spans.reduce((sum, { size }) => sum + size, 0);
  const gap = (last.start + last.size - first.start - filled) / (spans.length - 1);
  const shifts = new Map<Quad, number>();
  let next = first.start;
  for (const { quad, start, size } of spans) {
    shifts.set(quad, next - start);
    next += size + gap;
  }
  changeQuads(edit, layerId, indices, (quad) =>
    transformed(quad, (point) => plus(point, { x: 0, y: 0, [axis]: shifts.get(quad) })),
  );
}

/** Gives the quads a preset in place of their envelope of its kind. Their time offsets stay. */
export function animateQuads(
  edit: Transaction,
  layerId: LayerId,
  indices: readonly number[],
  presetId: PresetId,
): void {
  const envelope = presetEnvelope(edit, presetId);
  const use = ENVELOPE_PRESETS[presetId].kind === 'colour' ? 'colorEnvelope' : 'positionEnvelope';
  changeQuads(edit, layerId, indices, (quad) => ({ ...quad, [use]: { ...quad[use], envelope } }));
}
