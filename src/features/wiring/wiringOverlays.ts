import { cached } from '../../model/cached.ts';
import { distance } from '../../model/points.ts';
import { WORLD_PER_TILE, tileCenterWorld, type Point, type Rect } from '../../model/records.ts';
import { regionContains } from '../../model/region.ts';
import type { NumberSpace } from '../../model/tileSearch.ts';
import { tileOfWorld } from '../../model/view.ts';
import type { Fan } from '../../review/wiring/circuits.ts';
import { LONGEST_RAY_TILES, Reach, emittersIn } from '../../review/wiring/reach.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import type { OverlayPainter } from '../../editor/view/overlayPainter.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import {
  chosenFans,
  currentTour,
  hoveredFans,
  hoveredTile,
  selectedFans,
  wiringStore,
  wiringViewStore,
} from './wiringState.ts';
import { WIRING_WORDS, counted } from './wiringWords.ts';

const COLORS: Readonly<Record<NumberSpace, string>> = {
  tele: '#5fe3ff',
  checkpoint: '#8df59b',
  switch: '#ffd24d',
  tune: '#f0a3ff',
};
const REACH_COLORS = { door: '#ffb04d', beam: '#8fd0ff', dragger: '#ff8fc7' } as const;
const MOST_LINES = 120;
const MOST_LINES_OF_A_FAN = 24;
const MOST_EMITTERS = 400;
const MOST_AREAS = 8;
const SMALLEST_TILE_PX = 4;
const EDGE_MARGIN_PX = 14;
const ARROW_PX = 11;
const MINIMAP_CORNER_PX = { width: 200, height: 140 };
const LABEL_PX = { width: 76, height: 22 };

/** The part of a segment that lies in a rectangle. */
function clipSegment(from: Point, to: Point, box: Rect): [Point, Point] | null {
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [
    ['x', box.width],
    ['y', box.height],
  ] as const) {
    const [delta, offset] = [to[axis] - from[axis], box[axis] - from[axis]];
    if (delta === 0 && (offset > 0 || offset + size < 0)) return null;
    if (delta === 0) continue;
    enter = Math.max(enter, Math.min(offset / delta, (offset + size) / delta));
    leave = Math.min(leave, Math.max(offset / delta, (offset + size) / delta));
  }
  if (enter > leave) return null;
  const at = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return [enter === 0 ? from : at(enter), leave === 1 ? to : at(leave)];
}

function drawArrowhead(painter: OverlayPainter, from: Point, tip: Point, color: string): void {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const sizeWorld = ARROW_PX / painter.projection.screenPerWorld;
  const wing = (turn: number): Point => ({
    x: tip.x - Math.cos(angle + turn) * sizeWorld,
    y: tip.y - Math.sin(angle + turn) * sizeWorld,
  });
  painter.line([tip, wing(0.45), wing(-0.45)], { stroke: color, fill: color }, true);
}

function captionOf({ space, number, partners, direction }: Fan): string {
  const words = WIRING_WORDS[space];
  const count = counted(partners.length, direction === 'in' ? words.source : words.target);
  if (number === null) return `To the last checkpoint: ${count}`;
  const isFallback = partners.length > 0 && partners[0].number !== number;
  return `${words.title} ${number}: ${count}${isFallback ? ` of checkpoint ${partners[0].number}` : ''}`;
}

/** The minimap would cover an arrow and its label, so a line that leaves the screen there ends before it. */
function endBeforeMinimap([near, far]: [Point, Point], box: Rect, screenPerWorld: number): Point {
  if (!preferenceStore.getState().showMinimap) return far;
  const width = (MINIMAP_CORNER_PX.width + LABEL_PX.width) / screenPerWorld;
  const height = MINIMAP_CORNER_PX.height / screenPerWorld;
  const corner = { x: box.x + box.width - width, y: box.y + box.height - height, width, height };
  const entry = far.x > corner.x && far.y > corner.y ? clipSegment(near, far, corner)?.[0] : undefined;
  return entry && entry !== near ? entry : far;
}

function drawFans(painter: OverlayPainter, fans: readonly Fan[]): void {
  const { visible, screenPerWorld } = painter.projection;
  const margin = EDGE_MARGIN_PX / screenPerWorld;
  const box = {
    x: visible.x + margin,
    y: visible.y + margin,
    width: visible.width - 2 * margin,
    height: visible.height - 2 * margin,
  };
  const [labelWidth, labelHeight] = [LABEL_PX.width / screenPerWorld, LABEL_PX.height / screenPerWorld];
  const labels: (Point & { text: string })[] = [];
  const addLabel = (at: Point, text: string): void => {
    const x = Math.min(at.x, box.x + box.width - labelWidth);
    const y = Math.max(at.y, box.y + labelHeight);
    if (
      !labels.some((other) => Math.abs(other.x - x) < 2 * labelWidth && Math.abs(other.y - y) < labelHeight)
    )
      labels.push({ x, y, text });
  };
  let linesLeft = MOST_LINES;
  for (const fan of fans) {
    const color = COLORS[fan.space];
    const origin = tileCenterWorld(fan.origin.anchor);
    painter.tileRect(fan.origin.bounds, { stroke: color, widthPx: 2 });
    if (clipSegment(origin, origin, box))
      addLabel({ x: origin.x + margin, y: origin.y - margin }, captionOf(fan));
    for (const partner of fan.partners.slice(0, Math.min(MOST_LINES_OF_A_FAN, linesLeft))) {
      linesLeft--;
      const center = tileCenterWorld(partner.anchor);
      const shown = clipSegment(origin, center, box);
      if (!shown) continue;
      const near = shown[0];
      const far = shown[1] === center ? center : endBeforeMinimap(shown, box, screenPerWorld);
      painter.line([near, far], { stroke: color, widthPx: 1.5, dashPx: fan.number === null ? [5, 5] : [] });
      if (fan.direction === 'out') drawArrowhead(painter, origin, far, color);
      if (fan.direction === 'in') drawArrowhead(painter, center, near, color);
      if (far === center) painter.tileRect(partner.bounds, { stroke: color });
      else addLabel(far, `${Math.round(distance(partner.anchor, fan.origin.anchor))} tiles`);
    }
  }
  for (const label of labels) painter.label(label, label.text);
}

const isPhysicsShown = (): boolean => preferenceStore.getState().physicsBlend > 0 && !isEmbedded();

const lineOverlay: Overlay = {
  stores: [pointerStore, wiringStore, wiringViewStore, panelStore],
  draw(painter, tab) {
    if (!wiringViewStore.getState().showLines) return;
    const pointed = isPhysicsShown() ? [...hoveredFans(tab), ...selectedFans(tab)] : [];
    const toured = currentTour(tab)?.fan;
    const fans = new Set([...(toured ? [toured] : []), ...pointed, ...chosenFans(tab)]);
    drawFans(painter.in(projectionOf()), [...fans]);
  },
};

const reachOf = cached((map: MapTab['map']) => new Reach(map));

const reachOverlay: Overlay = {
  stores: [pointerStore, wiringViewStore],
  draw(groupPainter, { map, selectedTiles }) {
    if (!wiringViewStore.getState().showReach || !isPhysicsShown()) return;
    const painter = groupPainter.in(projectionOf());
    const { visible, screenPerWorld } = painter.projection;
    if (screenPerWorld * WORLD_PER_TILE < SMALLEST_TILE_PX) return;
    const corner = tileOfWorld(visible);
    const emitters = emittersIn(map, {
      x: corner.x - LONGEST_RAY_TILES,
      y: corner.y - LONGEST_RAY_TILES,
      width: Math.ceil(visible.width / WORLD_PER_TILE) + 2 * LONGEST_RAY_TILES + 1,
      height: Math.ceil(visible.height / WORLD_PER_TILE) + 2 * LONGEST_RAY_TILES + 1,
    });
    const reach = reachOf(map);
    const hovered = hoveredTile();
    const pointed = emitters.filter(
      ({ tile }) => (hovered?.x === tile.x && hovered.y === tile.y) || regionContains(selectedTiles, tile),
    );
    for (const emitter of pointed.slice(0, MOST_AREAS)) {
      const color = REACH_COLORS[emitter.type];
      painter.line(reach.area(emitter), { stroke: color, fill: `${color}26` }, true);
    }
    for (const emitter of emitters.filter(({ type }) => type !== 'dragger').slice(0, MOST_EMITTERS))
      for (const end of reach.rayEnds(emitter))
        painter.line([tileCenterWorld(emitter.tile), end], {
          stroke: `${REACH_COLORS[emitter.type]}cc`,
          widthPx: 2.5,
        });
  },
};

export const wiringOverlays: readonly Overlay[] = [reachOverlay, lineOverlay];
