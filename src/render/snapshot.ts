import { RenderTexture } from 'pixi.js';
import type { MapContent } from '../model/document.ts';
import type { Pixels } from '../model/pixels.ts';
import type { Rect } from '../model/records.ts';
import type { SceneOptions } from '../model/scene.ts';
import type { Camera, Size } from '../model/view.ts';
import type { FramePlanner } from './framePlanner.ts';
import { gpuFinished } from './gpu.ts';
import type { Gpu } from './gpuTexture.ts';
import type { Painter } from './painter.ts';

export interface SnapshotView extends Camera, Size {
  readonly timeMs: number;
}

export interface SnapshotTools {
  readonly gpu: Gpu;
  readonly planner: FramePlanner;
  readonly painter: Painter;
  readonly signal?: AbortSignal;
  /** Resolves when another picture has loaded, or the context is back. */
  nextLoad(): Promise<void>;
}

/** Larger pictures are drawn in pieces of the size that every GPU takes. */
const PIECE_PIXELS = 2048;
/** A row of pieces is held at once, so the pieces of a wide picture are low. */
const BAND_PIXELS = PIECE_PIXELS ** 2;
const LARGEST_SIDE_PIXELS = 16_384;

function checkView({ centerX, centerY, zoom, timeMs, width, height }: SnapshotView): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE_PIXELS)) {
    throw new Error(`A picture's width and height must be whole numbers from 1 to ${LARGEST_SIDE_PIXELS}.`);
  }
  if (![centerX, centerY, zoom, timeMs].every(Number.isFinite) || zoom <= 0) {
    throw new Error('A picture needs numbers for its centre and time, and a zoom above 0.');
  }
}

async function drawPiece(
  tools: SnapshotTools,
  map: MapContent,
  view: SnapshotView,
  scene: SceneOptions,
  region: Rect,
): Promise<Pixels> {
  const { gpu, planner, painter, signal } = tools;
  signal?.throwIfAborted();
  const request = { map, scene, timeMs: view.timeMs, viewport: { camera: view, screen: view, region } };
  let plan = planner.plan(request);
  while (!plan.complete) {
    await tools.nextLoad();
    signal?.throwIfAborted();
    plan = planner.plan(request);
  }
  if (plan.failure) throw plan.failure;
  const target = RenderTexture.create({ width: region.width, height: region.height });
  try {
    painter.paint(plan.draws, target);
    await gpuFinished(gpu);
    if (gpu.renderer.gl.isContextLost())
      throw new Error('The graphics card was reset while drawing. Try again.');
    const { pixels, width, height } = gpu.renderer.texture.getPixels(target);
    return { width, height, rgba: new Uint8Array(pixels.buffer) };
  } finally {
    target.destroy(true);
  }
}

/** Rows of pieces from the top down. The GPU gives each piece's own rows from the bottom. */
export async function* drawBands(
  tools: SnapshotTools,
  map: MapContent,
  view: SnapshotView,
  scene: SceneOptions,
): AsyncGenerator<Pixels[]> {
  checkView(view);
  // An even height keeps the GPU's 2×2 blocks, by which it chooses mip levels, where they are in one piece.
  const bandRows = Math.min(PIECE_PIXELS, 2 * Math.floor(BAND_PIXELS / view.width / 2));
  for (let y = 0; y < view.height; y += bandRows) {
    const band: Pixels[] = [];
    for (let x = 0; x < view.width; x += PIECE_PIXELS) {
      const [width, height] = [Math.min(view.width - x, PIECE_PIXELS), Math.min(view.height - y, bandRows)];
      band.push(await drawPiece(tools, map, view, scene, { x, y, width, height }));
    }
    yield band;
  }
}
