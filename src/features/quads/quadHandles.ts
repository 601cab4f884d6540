import { resolve } from '../../model/ids.ts';
import { distance, plus } from '../../model/points.ts';
import { boundsOfQuads } from '../../model/quadGeometry.ts';
import type { Envelope, Point, Quad } from '../../model/records.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { REACH_PX, drawnSelection, quadsNear, squareAround, worldPerScreen } from './quadPicking.ts';
import { selectedIndices, selectedQuads } from './quadSelection.ts';

/** The frame stands off from the quads, so that its handles never cover a corner. */
const FRAME_GAP_PX = 16;
const ROTATE_STEM_PX = 22;
/** A press this near to a pivot was meant for it, and must not move a key, which other quads may share. */
const NEAR_MISS_PX = 16;
/** A larger selection shows only its frame. */
export const MOST_DETAILED_QUADS = 200;

export type Handle = { readonly at: Point } & (
  | { readonly kind: 'pivot'; readonly index: number }
  | { readonly kind: 'corner'; readonly index: number; readonly corner: number }
  | { readonly kind: 'key'; readonly envelope: Envelope; readonly key: number; readonly pivot: Point }
  | { readonly kind: 'scale'; readonly side: Point }
  | { readonly kind: 'rotate' }
);

const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

export function motionOf(tab: MapTab, quad: Quad): Envelope | undefined {
  const envelope = resolve(tab.map.envelopes, quad.positionEnvelope.envelope);
  return envelope && envelope.channels >= 2 ? envelope : undefined;
}

function keyHandles(tab: MapTab, quad: Quad): Handle[] {
  const envelope = motionOf(tab, quad);
  const { pivot } = quad;
  return (
    envelope?.points.map(({ values: [x, y] }, key) => ({
      kind: 'key',
      at: plus(pivot, { x, y }),
      envelope,
      key,
      pivot,
    })) ?? []
  );
}

/** Among handles in the same place, the earlier one is taken. */
export function handlesOf(tab: MapTab): Handle[] {
  const drawn = drawnSelection(tab);
  if (drawn.length === 0) return [];
  const indices = selectedIndices(tab);
  const pixel = worldPerScreen(tab);
  const { x, y, width, height } = boundsOfQuads(drawn);
  const onFrame = (side: Point): Point => ({
    x: x + width / 2 + side.x * (width / 2 + FRAME_GAP_PX * pixel),
    y: y + height / 2 + side.y * (height / 2 + FRAME_GAP_PX * pixel),
  });
  const frame: Handle[] = [
    ...SIDES.map((side): Handle => ({ kind: 'scale', at: onFrame(side), side })),
    { kind: 'rotate', at: plus(onFrame({ x: 0, y: -1 }), { x: 0, y: -ROTATE_STEM_PX * pixel }) },
  ];
  if (drawn.length > MOST_DETAILED_QUADS) return frame;
  return [
    ...drawn.flatMap(({ pivot, corners }, place): Handle[] => [
      { kind: 'pivot', at: pivot, index: indices[place] },
      ...corners.map((at, corner): Handle => ({ kind: 'corner', at, index: indices[place], corner })),
    ]),
    ...selectedQuads(tab).flatMap((quad) => keyHandles(tab, quad)),
    ...frame,
  ];
}

export function handleAt(tab: MapTab, point: Point): Handle | undefined {
  const pixel = worldPerScreen(tab);
  const missWorld = NEAR_MISS_PX * pixel;
  const isByPivot = quadsNear(tab, squareAround(point, missWorld)).some(
    ({ drawn }) => distance(drawn.pivot, point) <= missWorld,
  );
  // A key is a ring, wider than the other handles.
  const reach = ({ kind }: Handle): number => (kind === 'key' ? REACH_PX + 4 : REACH_PX) * pixel;
  return handlesOf(tab)
    .filter(({ kind }) => kind !== 'key' || !isByPivot)
    .filter((handle) => distance(handle.at, point) <= reach(handle))
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))
    .at(0);
}
