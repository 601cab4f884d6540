import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import {
  PENS as COMMON_PENS,
  tilesToWorld,
  type OverlayPainter,
  type Pen,
} from '../../editor/view/overlayPainter.ts';
import { cached } from '../../model/cached.ts';
import { rectHolds } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, tileCenterWorld, type Point } from '../../model/records.ts';
import { intersectRects, regionOfRects } from '../../model/region.ts';
import { lineOf } from '../runs/pathOverlay.ts';
import { searchStore, type Findings, type Inquiry } from './routeState.ts';
import { BLOCK_TILES, type Shade, type ShadeBlock } from './shade.ts';

const SHADE_RGBA = [190, 110, 255, 255];
const SHADE_OPACITY = { fresh: 0.36, stale: 0.14 };
const PENS = {
  attempt: { stroke: '#ffb454', widthPx: 2 },
  avoided: { stroke: '#ff7a7a', fill: '#ff7a7a22', dashPx: [5, 4] },
  wayOut: { stroke: '#ff5f57', widthPx: 2.5 },
  untouched: { stroke: '#ffd166', widthPx: 2 },
} as const satisfies Record<string, Pen>;
const MOST_LABELS = 12;

/** One pixel for each tile, as the block was when it had this many. */
const pictures = new WeakMap<ShadeBlock, { readonly canvas: OffscreenCanvas; readonly count: number }>();

function pictureOf(block: ShadeBlock): OffscreenCanvas {
  const known = pictures.get(block);
  if (known?.count === block.count) return known.canvas;
  const canvas = known?.canvas ?? new OffscreenCanvas(BLOCK_TILES, BLOCK_TILES);
  const image = new ImageData(BLOCK_TILES, BLOCK_TILES);
  const [color] = new Uint32Array(Uint8Array.from(SHADE_RGBA).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = block.cells[index] * color;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  pictures.set(block, { canvas, count: block.count });
  return canvas;
}

function drawShade({ context, projection }: OverlayPainter, shade: Shade, opacity: number): void {
  context.save();
  context.globalAlpha = opacity;
  context.imageSmoothingEnabled = projection.screenPerWorld * WORLD_PER_TILE < 1;
  for (const block of shade.blocks.values()) {
    const world = tilesToWorld({ x: block.x, y: block.y, width: BLOCK_TILES, height: BLOCK_TILES });
    if (!intersectRects(world, projection.visible)) continue;
    const from = projection.toScreen(world);
    const to = projection.toScreen({ x: world.x + world.width, y: world.y + world.height });
    const [left, top] = [Math.round(from.x), Math.round(from.y)];
    context.drawImage(pictureOf(block), left, top, Math.round(to.x) - left, Math.round(to.y) - top);
  }
  context.restore();
}

const avoidedRegion = cached(({ avoid = [] }: Inquiry) => regionOfRects(avoid));

function drawPlaces(painter: OverlayPainter, { from, to }: Inquiry, findings?: Findings): void {
  const { furthest, coverage } = findings ?? {};
  const places = (tiles: readonly Point[], text: string, pen: Pen) =>
    tiles.map((tile) => ({ ...tileCenterWorld(tile), text, pen }));
  const marks = [
    ...places(from ? [from] : [], 'From', COMMON_PENS.selection),
    ...places(typeof to === 'object' ? [to] : [], 'To', COMMON_PENS.selection),
    ...places(furthest ? [furthest.tile] : [], 'Furthest', PENS.attempt),
    ...places(coverage?.waysOut ?? [], 'Way out', PENS.wayOut),
    ...places(coverage?.untouched.map(({ tile }) => tile) ?? [], 'Not touched', PENS.untouched),
  ].filter((mark) => rectHolds(painter.projection.visible, mark));
  for (const mark of marks) painter.disc(mark, 7, mark.pen);
  painter.labelsApart(marks.slice(0, MOST_LABELS));
}

export const searchOverlay: Overlay = {
  isBackdrop: true,
  stores: [searchStore],
  draw(layerPainter, tab) {
    const { search } = searchStore.stateIn(tab);
    if (!search) return;
    const painter = layerPainter.in(projectionOf());
    const { inquiry, shade, isStale, hasMoved } = search;
    const findings = isStale && hasMoved ? undefined : search.findings;
    if (findings && (!findings.route || findings.phase === 'tidying'))
      drawShade(painter, shade, isStale ? SHADE_OPACITY.stale : SHADE_OPACITY.fresh);
    painter.region(avoidedRegion(inquiry), PENS.avoided);
    if (findings?.attempt)
      painter.screenPath(
        lineOf(painter, findings.attempt.track, 0, () => true),
        PENS.attempt,
      );
    drawPlaces(painter, inquiry, findings);
  },
};
