import { setHandle, shiftBy, transformKeys, valuesAt } from '../../edit/envelopes/keys.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { envelopeOf } from '../../model/document.ts';
import { idsAt, indicesOf } from '../../model/members.ts';
import { distance } from '../../model/points.ts';
import type { Envelope, Point, Rect } from '../../model/records.ts';
import { beginGesture, type Gesture } from '../../editor/tabs/editing.ts';
import { addKeyAt } from './envelopeActions.ts';
import { envelopeStore, selectKeys, selectedKeys, shownChannels } from './envelopeState.ts';
import { graphMarks, type GripMark, type HandleMark, type KeyMark } from './graphMarks.ts';
import type { GraphScale } from './graphView.ts';

/** The pointer, in the graph's pixels. */
export interface GraphInput extends Point {
  readonly shift: boolean;
  readonly mod: boolean;
}

export interface GraphDrag {
  /** Gives the selection box, if the drag has one. */
  move(input: GraphInput): Rect | void;
  release(): void;
  cancel(): void;
}

const REACH_PIXELS = 8;
const SLACK_PIXELS = 3;
const FINE_SHARE = 0.1;
const STILL = shiftBy(0);

/** Of marks that are equally near, the last. */
function markAt<Mark extends Point>(marks: readonly Mark[], at: Point): Mark | undefined {
  let nearest: Mark | undefined;
  for (const mark of marks)
    if (distance(mark, at) <= (nearest ? distance(nearest, at) : REACH_PIXELS)) nearest = mark;
  return nearest;
}

/**
 * One undo step, begun once the pointer has really moved. The graph holds still meanwhile. `edit` is given the
 * envelope as it is now, since another edit may have moved its keys.
 */
function editDrag(
  label: string,
  { id }: Envelope,
  scale: GraphScale,
  start: GraphInput,
  edit: (transaction: Transaction, current: Envelope, input: GraphInput) => void,
): GraphDrag {
  const { view } = envelopeStore.getState();
  let gesture: Gesture | null = null;
  return {
    move(input) {
      if (!gesture && distance(start, input) < SLACK_PIXELS) return;
      gesture ??= beginGesture(label);
      gesture.replace((transaction) => edit(transaction, envelopeOf(transaction.map, id), input));
      envelopeStore.setState({ view: scale.view });
    },
    release: () => gesture?.commit(),
    cancel() {
      gesture?.cancel();
      envelopeStore.setState({ view });
    },
  };
}

function keyDrag(
  envelope: Envelope,
  scale: GraphScale,
  start: GraphInput,
  { ref, selected }: KeyMark,
): GraphDrag {
  const others = selectedKeys(envelope).filter(
    ({ index, channel }) => index !== ref.index || channel !== ref.channel,
  );
  if (!selected) selectKeys(start.shift ? [...others, ref] : [ref]);
  const refs = selectedKeys(envelope);
  const { timeMs, values } = envelope.points[ref.index];
  const earliestMs = refs.reduce(
    (least, { index }) => Math.min(least, envelope.points[index].timeMs),
    timeMs,
  );
  let isClick = true;
  const drag = editDrag('Move keys', envelope, scale, start, (transaction, current, input) => {
    isClick = false;
    const [x, y] = [input.x - start.x, input.y - start.y];
    const isSideways = Math.abs(x) > Math.abs(y);
    const movesTime = Math.abs(x) >= SLACK_PIXELS && (isSideways || !input.shift);
    const movesValue = Math.abs(y) >= SLACK_PIXELS && !(isSideways && input.shift);
    const [ms, value] = [x * scale.msPerPixel, -y * scale.valuePerPixel];
    const from = values[ref.channel];
    const byMs = input.mod ? ms * FINE_SHARE : scale.snapMs(timeMs + ms) - timeMs;
    const byValue = input.mod ? value * FINE_SHARE : scale.snapValue(from + value) - from;
    const time = shiftBy(Math.max(byMs, Math.min(-earliestMs, 0)));
    transformKeys(
      transaction,
      envelope.id,
      selectedKeys(current),
      movesTime ? time : STILL,
      movesValue ? shiftBy(byValue) : STILL,
    );
  });
  return {
    ...drag,
    release() {
      drag.release();
      if (isClick && selected) selectKeys(start.shift ? others : [ref], envelope);
    },
  };
}

function handleDrag(envelope: Envelope, scale: GraphScale, start: GraphInput, mark: HandleMark): GraphDrag {
  const ids = idsAt(envelope.points, [mark.ref.index]);
  return editDrag('Move bezier handle', envelope, scale, start, (transaction, current, { x, y, shift }) => {
    for (const index of indicesOf(current.points, ids))
      setHandle(transaction, envelope.id, { ...mark.ref, index }, mark.side, {
        ms: (mark.x + x - start.x - mark.key.x) * scale.msPerPixel,
        value: shift ? 0 : (mark.key.y - mark.y - y + start.y) * scale.valuePerPixel,
      });
  });
}

function gripDrag(
  envelope: Envelope,
  scale: GraphScale,
  start: GraphInput,
  { axis, edge, anchor }: GripMark,
): GraphDrag {
  return editDrag('Scale keys', envelope, scale, start, (transaction, current, { x, y }) => {
    const reached =
      axis === 'x'
        ? Math.max(scale.snapMs(edge + (x - start.x) * scale.msPerPixel), 0)
        : scale.snapValue(edge - (y - start.y) * scale.valuePerPixel);
    // Values may flip over, but time cannot run backwards: curves and handles would lose their segments.
    const factor = Math.max((reached - anchor) / (edge - anchor), axis === 'x' ? 0.01 : -Infinity);
    const stretch = { scale: factor, shift: anchor * (1 - factor) };
    transformKeys(
      transaction,
      envelope.id,
      selectedKeys(current),
      axis === 'x' ? stretch : STILL,
      axis === 'y' ? stretch : STILL,
    );
  });
}

function boxDrag(envelope: Envelope, keys: readonly KeyMark[], start: GraphInput): GraphDrag {
  const { selection } = envelopeStore.getState();
  if (!start.shift) selectKeys([]);
  return {
    move(input) {
      const [x, y] = [Math.min(start.x, input.x), Math.min(start.y, input.y)];
      const [width, height] = [Math.abs(input.x - start.x), Math.abs(input.y - start.y)];
      const isInside = (key: Point): boolean =>
        key.x >= x && key.x <= x + width && key.y >= y && key.y <= y + height;
      selectKeys(
        keys.filter((key) => isInside(key) || (start.shift && key.selected)).map(({ ref }) => ref),
        envelope,
      );
      return { x, y, width, height };
    },
    release: () => undefined,
    cancel: () => envelopeStore.setState({ selection }),
  };
}

export function panGraph(scale: GraphScale, start: Point): GraphDrag {
  const { view } = envelopeStore.getState();
  return {
    move: ({ x, y }) => envelopeStore.setState({ view: scale.panned(start.x - x, start.y - y) }),
    release: () => undefined,
    cancel: () => envelopeStore.setState({ view }),
  };
}

export function pressGraph(envelope: Envelope, scale: GraphScale, start: GraphInput): GraphDrag {
  const { keys, handles, grips } = graphMarks(envelope, scale);
  const mark = markAt([...grips, ...handles, ...keys], start);
  if (!mark) return boxDrag(envelope, keys, start);
  if ('axis' in mark) return gripDrag(envelope, scale, start, mark);
  return 'side' in mark ? handleDrag(envelope, scale, start, mark) : keyDrag(envelope, scale, start, mark);
}

/** Adds a key to the nearest curve: on it if the pointer is close, otherwise at the pointer. */
export function doubleClickGraph(envelope: Envelope, scale: GraphScale, at: Point): void {
  if (markAt(graphMarks(envelope, scale).keys, at)) return;
  const timeMs = Math.max(scale.snapMs(scale.timeMs(at.x)), 0);
  const values = valuesAt(envelope, timeMs);
  const gap = (channel: number): number => Math.abs(scale.y(values[channel]) - at.y);
  const [channel] = shownChannels(envelope).sort((a, b) => gap(a) - gap(b));
  envelopeStore.setState({ view: scale.view });
  addKeyAt(timeMs, channel, gap(channel) > REACH_PIXELS ? scale.snapValue(scale.value(at.y)) : undefined);
}
