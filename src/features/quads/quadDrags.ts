import { turningCenter } from '../../edit/quads/arrange.ts';
import { moveMotionKey } from '../../edit/quads/motionKeys.ts';
import { changeQuads, quadLayerOf } from '../../edit/quads/quadList.ts';
import type { Operation } from '../../edit/transaction.ts';
import { envelopeOf } from '../../model/document.ts';
import { idsAt, indicesOf } from '../../model/members.ts';
import { distance, minus, plus } from '../../model/points.ts';
import {
  boundsOf,
  boundsOfQuads,
  centerOf,
  mapCorners,
  posed,
  rectHolds,
  rotated,
  rotationAbout,
  sampleQuad,
  scalingAbout,
  transformed,
  type Pose,
} from '../../model/quadGeometry.ts';
import type { Envelope, Point, Quad, Rect } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { beginGesture, type Gesture } from '../../editor/tabs/editing.ts';
import { attempt } from '../../editor/shell/notices.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Drag, ToolInput } from '../../editor/input/tool.ts';
import { clockStore, setClock } from '../../editor/view/clock.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { cornerKey, isCornerSelected, selectedCorners } from './cornerSelection.ts';
import { motionOf, type Handle } from './quadHandles.ts';
import { drawnSelection, poseNow, quadsNear } from './quadPicking.ts';
import { quadStore, requireQuadLayer, selectQuads, selectedIndices, selectedQuads } from './quadSelection.ts';
import { Snapper } from './quadSnapping.ts';

const CLICK_SLACK_PX = 3;
export const JOINED_WORLD = 0.5;
const ANGLE_STEP = Math.PI / 12;

export const isClick = (start: ToolInput, now: ToolInput): boolean =>
  distance(start.screen, now.screen) < CLICK_SLACK_PX;

interface QuadDrag {
  readonly label: string;
  /** The points that snap, the first of them also to the grid. */
  readonly snapping?: readonly Point[];
  readonly edit: (move: Point, input: ToolInput) => Operation;
  readonly click?: () => void;
}

/** Moving quads stand still for the length of the drag, or they would leave the pointer. */
function editDrag(start: ToolInput, tab: MapTab, { label, snapping, edit, click }: QuadDrag): Drag {
  const snapper = snapping && new Snapper(tab, start.world);
  const pauses = clockStore.getState().playing && selectedQuads(tab).some((quad) => motionOf(tab, quad));
  if (pauses) setClock({ playing: false });
  let gesture: Gesture | undefined;
  const resume = (): void => {
    if (pauses) setClock({ playing: true });
  };
  return {
    move(input) {
      if (!gesture && isClick(start, input)) return;
      const move = minus(input.world, start.world);
      const open = (gesture ??= beginGesture(label));
      attempt(() => open.replace(edit(snapper ? snapper.snap(snapping, move, input.alt) : move, input)));
    },
    release() {
      resume();
      if (gesture) gesture.commit();
      else click?.();
    },
    cancel() {
      resume();
      gesture?.cancel();
    },
    draw: (painter) => snapper?.draw(painter),
  };
}

function changing(
  tab: MapTab,
  change: (quad: Quad, pose: Pose) => Quad,
  indices = selectedIndices(tab),
): Operation {
  const layer = requireQuadLayer(tab);
  const ids = idsAt(layer.quads, indices);
  // Another edit may have moved the quads in their list since the drag began.
  return (edit) =>
    changeQuads(edit, layer.id, indicesOf(quadLayerOf(edit.map, layer.id).quads, ids), (quad) =>
      change(quad, poseNow(tab, quad)),
    );
}

export function moveDrag(start: ToolInput, tab: MapTab, index: number, click?: () => void): Drag {
  const { pivot, corners } = drawnSelection(tab)[selectedIndices(tab).indexOf(index)];
  const nearestFirst = [pivot, ...corners].sort(
    (a, b) => distance(a, start.world) - distance(b, start.world),
  );
  return editDrag(start, tab, {
    label: 'Move quads',
    snapping: nearestFirst,
    edit: (move) => changing(tab, (quad) => transformed(quad, (point) => plus(point, move))),
    click,
  });
}

/** The picture follows the pointer, at one corner or at all of them. */
export function textureDrag(
  start: ToolInput,
  tab: MapTab,
  only?: { index: number; corner: number },
  click?: () => void,
): Drag {
  const slide = (quad: Quad, pose: Pose, move: Point): Quad => {
    const drawn = posed(quad, pose);
    const [from, to] = [sampleQuad(drawn, start.world), sampleQuad(drawn, plus(start.world, move))];
    return mapCorners(quad, ({ u, v }, at) =>
      only && at !== only.corner ? {} : { u: u + from.u - to.u, v: v + from.v - to.v },
    );
  };
  return editDrag(start, tab, {
    label: 'Move texture',
    edit: (move) => changing(tab, (quad, pose) => slide(quad, pose, move), only && [only.index]),
    click,
  });
}

export function rotateDrag(start: ToolInput, tab: MapTab): Drag {
  const center = turningCenter(drawnSelection(tab));
  const angle = ({ x, y }: Point): number => Math.atan2(y - center.y, x - center.x);
  let radians = 0;
  const drag = editDrag(start, tab, {
    label: 'Rotate quads',
    edit(_, { world, shift }) {
      radians = angle(world) - angle(start.world);
      if (shift) radians = Math.round(radians / ANGLE_STEP) * ANGLE_STEP;
      return changing(tab, (quad, pose) => transformed(quad, rotationAbout(center, radians), pose));
    },
  });
  return {
    ...drag,
    cursor: 'grabbing',
    draw: (painter) => painter.label(center, `${(Math.round((radians * 180) / Math.PI) + 360) % 360}°`),
  };
}

function scaleDrag(start: ToolInput, tab: MapTab, side: Point): Drag {
  const box = boundsOfQuads(drawnSelection(tab));
  const span = { x: side.x * box.width, y: side.y * box.height };
  const anchor = minus(centerOf(box), { x: span.x / 2, y: span.y / 2 });
  return editDrag(start, tab, {
    label: 'Scale quads',
    snapping: [plus(anchor, span)],
    edit(move, { shift }) {
      const along = 1 + (move.x * span.x + move.y * span.y) / (span.x ** 2 + span.y ** 2 || Infinity);
      const keepsProportions = (side.x !== 0 && side.y !== 0) !== shift;
      const factor = keepsProportions
        ? { x: along, y: along }
        : { x: 1 + move.x / (span.x || Infinity), y: 1 + move.y / (span.y || Infinity) };
      return changing(tab, (quad, pose) => transformed(quad, scalingAbout(anchor, factor), pose));
    },
  });
}

/** Moves the pivot and leaves the corners where they are drawn. */
function withPivotMoved(quad: Quad, pose: Pose, move: Point): Quad {
  const slip = minus(move, rotated(move, -pose.radians));
  return { ...mapCorners(quad, (corner) => plus(corner, slip)), pivot: plus(quad.pivot, move) };
}

/** Other selected quads that meet at the corner follow, so a mesh of quads stays closed. */
function movingCorner(tab: MapTab, handle: Extract<Handle, { kind: 'corner' }>, move: Point): Operation {
  const grabbed = requireQuadLayer(tab).quads[handle.index];
  return changing(tab, (quad, pose) => {
    const drawn = posed(quad, pose).corners;
    const follows = (at: number): boolean =>
      quad.id === grabbed.id ? at === handle.corner : distance(drawn[at], handle.at) < JOINED_WORLD;
    return mapCorners(quad, (corner, at) => (follows(at) ? plus(corner, rotated(move, -pose.radians)) : {}));
  });
}

/** Moves the selected corners, of which the one at `grabbed` snaps. */
export function cornersDrag(start: ToolInput, tab: MapTab, grabbed: Point, click: () => void): Drag {
  const { corners } = quadStore.getState();
  const indices = selectedIndices(tab);
  const shifted = (quad: Quad, move: Point): Quad =>
    mapCorners(quad, (corner, at) => (corners.has(cornerKey(quad, at)) ? plus(corner, move) : {}));
  return editDrag(start, tab, {
    label: 'Move corners',
    snapping: [grabbed],
    edit: (move) => changing(tab, (quad, pose) => shifted(quad, rotated(move, -pose.radians)), indices),
    click,
  });
}

function countMovedBy({ map }: MapTab, { id }: Envelope): number {
  return [...map.layers.values()]
    .flatMap((layer) => (layer.type === 'quads' ? layer.quads : []))
    .filter(({ positionEnvelope }) => positionEnvelope.envelope === id).length;
}

export function handleDrag(start: ToolInput, tab: MapTab, handle: Handle, click: () => void): Drag {
  const follow = (label: string, edit: QuadDrag['edit']): Drag =>
    editDrag(start, tab, { label, snapping: [handle.at], edit, click });
  switch (handle.kind) {
    case 'rotate':
      return rotateDrag(start, tab);
    case 'scale':
      return scaleDrag(start, tab, handle.side);
    case 'key': {
      const sharers = countMovedBy(tab, handle.envelope) - 1;
      return follow('Move motion key', (move) => (edit) => {
        const { id, points } = handle.envelope;
        for (const key of indicesOf(envelopeOf(edit.map, id).points, idsAt(points, [handle.key])))
          moveMotionKey(edit, id, key, minus(plus(handle.at, move), handle.pivot));
        if (sharers > 0)
          edit.notes.add(
            `This key belongs to an envelope, so it also changes the motion of ${counted(sharers, 'other quad')}.`,
          );
      });
    }
    case 'pivot':
      if (!start.shift) return moveDrag(start, tab, handle.index, click);
      return follow('Move pivot', (move) => changing(tab, (quad, pose) => withPivotMoved(quad, pose, move)));
    case 'corner':
      if (start.shift) return textureDrag(start, tab, handle, click);
      if (isCornerSelected(tab, handle) && selectedCorners(tab).length > 1)
        return cornersDrag(start, tab, handle.at, click);
      return follow('Move corner', (move) => movingCorner(tab, handle, move));
  }
}

export function areaDrag(start: ToolInput, take: (box: Rect) => void, click: () => void): Drag {
  let box = boundsOf([start.world]);
  return {
    move: ({ world }) => (box = boundsOf([start.world, world])),
    release: (input) => (isClick(start, input) ? click() : take(box)),
    cancel: () => undefined,
    draw: (painter) => painter.rect(box, PENS.copy),
  };
}

/** Selects the quads whose pivots the box holds. */
export function boxDrag(start: ToolInput, tab: MapTab, click: () => void): Drag {
  const kept = start.shift ? selectedIndices(tab) : [];
  const take = (box: Rect): void => {
    const inside = quadsNear(tab, box).filter(({ drawn }) => rectHolds(box, drawn.pivot));
    selectQuads([...kept, ...inside.map(({ index }) => index)], tab);
  };
  return areaDrag(start, take, click);
}
