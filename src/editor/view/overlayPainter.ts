import { clamp } from '../../model/numbers.ts';
import { WORLD_PER_TILE, type Point, type Rect } from '../../model/records.ts';
import { combineEdges, type Region } from '../../model/region.ts';
import type { Projection } from '../../model/view.ts';
import { platesApart } from './platesApart.ts';

export interface Pen {
  readonly stroke?: string;
  readonly fill?: string;
  readonly widthPx?: number;
  readonly dashPx?: readonly number[];
  /** A dark line under the stroke keeps it visible on any map. On unless switched off. */
  readonly halo?: boolean;
}

/** In the typeface of the panels. */
export const OVERLAY_FONT = '11px Inter, system-ui, sans-serif';

export const PENS = {
  cursor: { stroke: '#ffffff' },
  copy: { stroke: '#ffffff', fill: '#ffffff22', dashPx: [5, 4] },
  erase: { stroke: '#ff7a7a', fill: '#ff7a7a22' },
  selection: { stroke: '#6cb2ff', fill: '#6cb2ff26', widthPx: 1.5 },
  bounds: { stroke: '#ffffff', dashPx: [6, 6] },
} as const satisfies Record<string, Pen>;

export function tilesToWorld({ x, y, width, height }: Rect): Rect {
  return {
    x: x * WORLD_PER_TILE,
    y: y * WORLD_PER_TILE,
    width: width * WORLD_PER_TILE,
    height: height * WORLD_PER_TILE,
  };
}

/** Draws the editor's marks over the map. Positions are one group's world units; sizes are screen pixels. */
export class OverlayPainter {
  readonly projection: Projection;
  private readonly surface: () => CanvasRenderingContext2D;

  /** The surface is asked for on first use, so an overlay with nothing to show costs nothing. */
  constructor(surface: () => CanvasRenderingContext2D, projection: Projection) {
    this.surface = surface;
    this.projection = projection;
  }

  get context(): CanvasRenderingContext2D {
    return this.surface();
  }

  in(projection: Projection): OverlayPainter {
    return new OverlayPainter(this.surface, projection);
  }

  /** Draws a path given in screen pixels. */
  screenPath(path: Path2D, pen: Pen): void {
    const { context } = this;
    if (pen.fill) {
      context.fillStyle = pen.fill;
      context.fill(path);
    }
    if (!pen.stroke) return;
    const stroke = (style: string, widthPx: number, dashPx: readonly number[]): void => {
      context.strokeStyle = style;
      context.lineWidth = widthPx;
      context.setLineDash(dashPx);
      context.stroke(path);
    };
    if (pen.halo !== false) stroke('#00000073', (pen.widthPx ?? 1) + 2, pen.dashPx ?? []);
    stroke(pen.stroke, pen.widthPx ?? 1, pen.dashPx ?? []);
  }

  line(pointsWorld: readonly Point[], pen: Pen, closed = false): void {
    const path = new Path2D();
    for (const { x, y } of pointsWorld.map((point) => this.projection.toScreen(point))) path.lineTo(x, y);
    if (closed) path.closePath();
    this.screenPath(path, pen);
  }

  rect(world: Rect, pen: Pen): void {
    const { visible, screenPerWorld } = this.projection;
    // Dashing a line that is millions of pixels long stalls the canvas, so it is cut just off screen.
    const snap = (value: number, size: number): number =>
      Math.round(clamp(value, -8, size * screenPerWorld + 8)) + 0.5;
    const from = this.projection.toScreen(world);
    const to = this.projection.toScreen({ x: world.x + world.width, y: world.y + world.height });
    const [left, top] = [snap(from.x, visible.width), snap(from.y, visible.height)];
    const path = new Path2D();
    path.rect(left, top, snap(to.x, visible.width) - left, snap(to.y, visible.height) - top);
    this.screenPath(path, pen);
  }

  tileRect(tiles: Rect, pen: Pen): void {
    this.rect(tilesToWorld(tiles), pen);
  }

  disc(centerWorld: Point, radiusPx: number, pen: Pen): void {
    const { x, y } = this.projection.toScreen(centerWorld);
    const path = new Path2D();
    path.arc(x, y, Math.max(radiusPx, 0), 0, 2 * Math.PI);
    this.screenPath(path, pen);
  }

  region(region: Region, pen: Pen): void {
    if (region.size === 0) return;
    const { visible, screenPerWorld } = this.projection;
    // As for a rectangle, lines are cut just off screen.
    const screenX = (x: number): number =>
      Math.round(
        Math.min(
          Math.max((x * WORLD_PER_TILE - visible.x) * screenPerWorld, -8),
          visible.width * screenPerWorld + 8,
        ),
      );
    const screenY = (y: number): number => Math.round((y * WORLD_PER_TILE - visible.y) * screenPerWorld);
    const [area, outline] = [new Path2D(), new Path2D()];
    const addSide = (
      edges: readonly number[],
      neighbour: readonly number[] | undefined,
      atY: number,
    ): void => {
      const exposed = combineEdges(edges, neighbour ?? [], (inRow, inNeighbour) => inRow && !inNeighbour);
      exposed.forEach((x, index) =>
        index % 2 === 0 ? outline.moveTo(screenX(x), atY) : outline.lineTo(screenX(x), atY),
      );
    };
    const [firstY, lastY] = [visible.y / WORLD_PER_TILE - 1, (visible.y + visible.height) / WORLD_PER_TILE];
    for (const y of region.keys()) {
      if (y < firstY || y > lastY) continue;
      const [edges, top, bottom] = [region.get(y) ?? [], screenY(y), screenY(y + 1)];
      addSide(edges, region.get(y - 1), top);
      addSide(edges, region.get(y + 1), bottom);
      edges.forEach((x, index) => {
        outline.moveTo(screenX(x), top);
        outline.lineTo(screenX(x), bottom);
        if (index % 2 === 0) area.rect(screenX(x), top, screenX(edges[index + 1]) - screenX(x), bottom - top);
      });
    }
    this.screenPath(area, { fill: pen.fill });
    this.screenPath(outline, { ...pen, fill: undefined });
  }

  tileLabel({ x, y }: Point, text: string): void {
    this.label({ x: x * WORLD_PER_TILE, y: y * WORLD_PER_TILE }, text);
  }

  /** A small plate of text just above and to the right of a point. */
  label(atWorld: Point, text: string): void {
    this.plate(this.plateOf(atWorld, text), text);
  }

  /** Labels that keep clear of one another. The earlier ones get the better places. */
  labelsApart(labels: readonly (Point & { readonly text: string })[]): void {
    platesApart(labels.map((label) => this.plateOf(label, label.text))).forEach(
      (screen, index) => screen && this.plate(screen, labels[index].text),
    );
  }

  private plateOf(atWorld: Point, text: string): Rect {
    const { x, y } = this.projection.toScreen(atWorld);
    this.context.font = OVERLAY_FONT;
    return { x, y: y - 21, width: this.context.measureText(text).width + 10, height: 18 };
  }

  private plate({ x, y, width, height }: Rect, text: string): void {
    const { context } = this;
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    const plate = new Path2D();
    plate.roundRect(x, y, width, height, 4);
    this.screenPath(plate, { fill: '#14161bdd' });
    context.fillStyle = '#ffffff';
    context.fillText(text, x + 5, y + 9.5);
  }
}
