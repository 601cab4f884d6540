import { bezierSides, handleOf, type HandleSide } from '../../edit/envelopes/handles.ts';
import type { KeyRef } from '../../edit/envelopes/keys.ts';
import type { Envelope, Point } from '../../model/records.ts';
import { selectedKeys, shownChannels } from './envelopeState.ts';
import type { GraphScale } from './graphView.ts';
import { thinned } from './thinning.ts';

export interface KeyMark extends Point {
  readonly ref: KeyRef;
  readonly selected: boolean;
}

export interface HandleMark extends Point {
  readonly ref: KeyRef;
  readonly side: HandleSide;
  readonly key: Point;
}

/** Scales the selection along one axis, about the opposite edge. */
export interface GripMark extends Point {
  readonly axis: 'x' | 'y';
  /** A time or a value, by axis. */
  readonly edge: number;
  readonly anchor: number;
}

/** What can be taken hold of, in pixels. Later keys lie on top. */
export interface GraphMarks {
  readonly keys: readonly KeyMark[];
  readonly handles: readonly HandleMark[];
  readonly grips: readonly GripMark[];
}

const GRIP_GAP_PIXELS = 11;
const SHORTEST_HANDLE_PIXELS = 14;
const KEY_RADIUS_PIXELS = 5;

function extent(numbers: readonly number[]): [number, number] {
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

function gripsOf({ points }: Envelope, selection: readonly KeyRef[], scale: GraphScale): GripMark[] {
  if (selection.length < 2) return [];
  const [firstMs, lastMs] = extent(selection.map(({ index }) => points[index].timeMs));
  const [least, most] = extent(selection.map(({ index, channel }) => points[index].values[channel]));
  const [x, y] = [scale.x((firstMs + lastMs) / 2), scale.y((least + most) / 2)];
  const grips: GripMark[] = [
    { axis: 'x', edge: firstMs, anchor: lastMs, x: scale.x(firstMs) - GRIP_GAP_PIXELS, y },
    { axis: 'x', edge: lastMs, anchor: firstMs, x: scale.x(lastMs) + GRIP_GAP_PIXELS, y },
    { axis: 'y', edge: most, anchor: least, x, y: scale.y(most) - GRIP_GAP_PIXELS },
    { axis: 'y', edge: least, anchor: most, x, y: scale.y(least) + GRIP_GAP_PIXELS },
  ];
  return grips.filter(({ edge, anchor }) => edge !== anchor);
}

/** Both handles of each bezier segment that touches a selected key. */
function handlesOf({ points }: Envelope, selection: readonly KeyRef[], scale: GraphScale): HandleMark[] {
  const marks = new Map<number, HandleMark>();
  const add = (index: number, channel: number, side: HandleSide): void => {
    const id = (index * 4 + channel) * 2 + Number(side === 'in');
    if (marks.has(id)) return;
    const { timeMs, values } = points[index];
    const { ms, value } = handleOf(points[index], side, channel);
    const key = { x: scale.x(timeMs), y: scale.y(values[channel]) };
    // A handle of no length would hide under its key.
    const nudge = ms === 0 && value === 0 ? SHORTEST_HANDLE_PIXELS * (side === 'in' ? -1 : 1) : 0;
    const [x, y] = [scale.x(timeMs + ms) + nudge, scale.y(values[channel] + value)];
    marks.set(id, { x, y, key, side, ref: { index, channel } });
  };
  for (const { index, channel } of selection) {
    for (const side of bezierSides(points, index)) {
      const from = side === 'in' ? index - 1 : index;
      add(from, channel, 'out');
      add(from + 1, channel, 'in');
    }
  }
  return [...marks.values()];
}

export function graphMarks(envelope: Envelope, scale: GraphScale): GraphMarks {
  const selection = selectedKeys(envelope);
  const chosen = new Set(selection.map(({ index, channel }) => index * 4 + channel));
  const plain: KeyMark[] = [];
  const onTop: KeyMark[] = [];
  for (const channel of shownChannels(envelope).toReversed()) {
    envelope.points.forEach(({ timeMs, values }, index) => {
      const selected = chosen.has(index * 4 + channel);
      (selected ? onTop : plain).push({
        ref: { index, channel },
        selected,
        x: scale.x(timeMs),
        y: scale.y(values[channel]),
      });
    });
  }
  const keys = plain.concat(onTop);
  return { keys, handles: handlesOf(envelope, selection, scale), grips: gripsOf(envelope, selection, scale) };
}

/** Those in view, thinned where they crowd. The others can still be taken hold of. */
export function drawnMarks({ keys, handles, grips }: GraphMarks, widthPixels: number): GraphMarks {
  const crosses = (a: number, b: number): boolean =>
    Math.max(a, b) > -KEY_RADIUS_PIXELS && Math.min(a, b) < widthPixels + KEY_RADIUS_PIXELS;
  const [xOf, yOf] = [({ x }: Point) => x, ({ y }: Point) => y];
  return {
    grips,
    keys: thinned(
      keys.filter(({ x }) => crosses(x, x)),
      xOf,
      yOf,
      ({ ref, selected }) => ref.channel * 2 + Number(selected),
    ),
    handles: thinned(
      handles.filter(({ x, key }) => crosses(x, key.x)),
      xOf,
      yOf,
      ({ ref }) => ref.channel,
    ),
  };
}
