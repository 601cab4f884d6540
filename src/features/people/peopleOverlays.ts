import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf, screenStore } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { OVERLAY_FONT, type OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { effectiveGroup } from '../../model/document.ts';
import { OUTLINE_ORDER } from '../../model/quadGeometry.ts';
import type { Point } from '../../model/records.ts';
import { drawnQuad } from '../quads/quadPicking.ts';
import { inkOn } from './colors.ts';
import { followStore, followedPerson, motionStore, peopleStore } from './peopleState.ts';
import type { Identity, Presence } from './presence.ts';

const ARROW_PX = [
  [0, 0],
  [0, 15],
  [4.5, 11.5],
  [11, 11],
] as const;
const TAG = { heightPx: 18, paddingPx: 6, widestTextPx: 240 };
const TAG_ABOVE_TEE_WORLD = 36;

/** `share` is how much of the tag lies left of the point. */
function drawTag(painter: OverlayPainter, screen: Point, { name, color }: Identity, share = 0): void {
  const { context } = painter;
  context.font = `600 ${OVERLAY_FONT}`;
  const textPx = Math.min(context.measureText(name).width, TAG.widestTextPx);
  const widthPx = textPx + 2 * TAG.paddingPx;
  const left = screen.x - share * widthPx;
  const plate = new Path2D();
  plate.roundRect(left, screen.y, widthPx, TAG.heightPx, 4);
  painter.screenPath(plate, { fill: color, stroke: '#00000059', halo: false });
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  context.fillStyle = inkOn(color);
  context.fillText(name, left + TAG.paddingPx, screen.y + TAG.heightPx / 2 + 0.5, TAG.widestTextPx);
}

function drawPointer(painter: OverlayPainter, atWorld: Point, person: Identity): void {
  const { x, y } = painter.projection.toScreen(atWorld);
  const arrow = new Path2D();
  for (const [right, down] of ARROW_PX) arrow.lineTo(x + right, y + down);
  arrow.closePath();
  painter.screenPath(arrow, { fill: person.color, stroke: inkOn(person.color), halo: false });
  drawTag(painter, { x: x + 10, y: y + 15 }, person);
}

function drawSelection(painter: OverlayPainter, tab: MapTab, presence: Presence, color: string): void {
  const pen = { stroke: color, fill: `${color}22`, widthPx: 1.5 };
  for (const rect of presence.selectedTiles)
    painter.tileRect(rect, presence.isRough ? { stroke: color, dashPx: [5, 4] } : pen);
  const layer = presence.layerId && tab.map.layers.get(presence.layerId);
  if (layer?.type !== 'quads' || presence.quadIds.length === 0) return;
  for (const quad of layer.quads.filter(({ id }) => id && presence.quadIds.includes(id))) {
    const { corners } = drawnQuad(tab, quad);
    const outline = OUTLINE_ORDER.map((at) => corners[at]);
    painter.line(outline, { ...pen, fill: undefined }, true);
  }
}

/** An overlay that draws each person, with a painter in the group that they work in. */
function forEachPerson(
  draw: (painter: OverlayPainter, presence: Presence, person: Identity, tab: MapTab) => void,
): Overlay {
  return {
    stores: [motionStore],
    draw(painter, tab) {
      for (const other of peopleStore.getState().others) {
        const presence = motionStore.getState().shown.get(other.id);
        const group = presence?.groupId ? tab.map.groups.get(presence.groupId) : undefined;
        if (presence)
          draw(painter.in(projectionOf(group && effectiveGroup(tab.map, group))), presence, other, tab);
      }
    },
  };
}

const selections = forEachPerson((painter, presence, { color }, tab) =>
  drawSelection(painter, tab, presence, color),
);

const pointers = forEachPerson((painter, { pointerWorld }, person) => {
  if (pointerWorld) drawPointer(painter, pointerWorld, person);
});

const teeNames = forEachPerson((painter, { tees }, person) => {
  for (const tee of tees) {
    const { x, y } = projectionOf().toScreen({ x: tee.x, y: tee.y - TAG_ABOVE_TEE_WORLD });
    drawTag(painter, { x, y: y - TAG.heightPx }, person, 0.5);
  }
});

const followFrame: Overlay = {
  stores: [followStore, peopleStore],
  draw(painter) {
    const person = followedPerson();
    if (!person) return;
    const { width, height } = screenStore.getState();
    const frame = new Path2D();
    frame.rect(0, 0, width, height);
    painter.screenPath(frame, { stroke: person.color, widthPx: 6, halo: false });
    drawTag(painter, { x: width / 2, y: 8 }, { ...person, name: `Following ${person.name}` }, 0.5);
  },
};

export const peopleOverlays: readonly Overlay[] = [
  { ...selections, isBackdrop: true },
  { ...teeNames, staysInGame: true },
  pointers,
  followFrame,
];
