import { buildMipChain, type MipChain } from '../model/pixels.ts';
import type { PhysicsKind } from '../model/records.ts';
import type { EntitySheet } from '../model/scene.ts';
import { GpuTexture, type Gpu } from './gpuTexture.ts';
import {
  LABEL_FONT,
  loadPhysicsArt,
  paintPhysicsTile,
  softwareCanvas,
  type PhysicsArt,
} from './physicsTiles.ts';
import type { RenderServices } from './services.ts';
import { DIGIT_ASPECT, DIGIT_HEIGHT_TEXELS } from './shaders.ts';
import { SliceTable } from './sliceTable.ts';

/** Premultiplied, because a 2D canvas forgets the colours under transparent pixels. */
function stackedChain(
  sliceCount: number,
  paint: (slice: number) => OffscreenCanvasRenderingContext2D,
): MipChain {
  const slices = Array.from({ length: sliceCount }, (_, slice) => {
    const context = paint(slice);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  });
  const [{ width, height }] = slices;
  const rgba = new Uint8Array(width * height * 4 * sliceCount);
  slices.forEach(({ data }, slice) => rgba.set(data, slice * data.length));
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3] / 255;
    for (let channel = at; channel < at + 3; channel++) rgba[channel] = rgba[channel] * alpha + 0.5;
  }
  return buildMipChain({ width, height, rgba }, sliceCount);
}

function paintDigits(): MipChain {
  const height = DIGIT_HEIGHT_TEXELS;
  const [shownWidth, outline] = [height * DIGIT_ASPECT, height * 0.075];
  const context = softwareCanvas(height / 2, height);
  context.scale(height / 2 / shownWidth, 1);
  context.font = `bold ${height * 0.98}px ${LABEL_FONT}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = outline * 2;
  context.fillStyle = '#fff';
  const baseline = (height + context.measureText('0').actualBoundingBoxAscent) / 2;
  return stackedChain(10, (digit) => {
    context.clearRect(0, 0, shownWidth + 1, height);
    context.strokeText(String(digit), shownWidth / 2, baseline, shownWidth - outline * 1.4);
    context.fillText(String(digit), shownWidth / 2, baseline, shownWidth - outline * 1.4);
    return context;
  });
}

let paintedDigits: MipChain | undefined;

/** Worth calling while the page is idle, since the first text on a canvas has to load its font. */
export const digitPixels = (): MipChain => (paintedDigits ??= paintDigits());

/** The pictures of physics tiles. Each is painted when a view first shows it. */
export class PhysicsTextures {
  private readonly gpu: Gpu;
  private readonly services: RenderServices;
  private readonly onLoaded: () => void;
  private readonly tables = new Map<PhysicsKind, SliceTable>();
  private readonly painted = new Map<PhysicsKind, { art: PhysicsArt; texture: GpuTexture }>();
  private arts = new Map<EntitySheet, PhysicsArt | null>();
  private digitAtlas: GpuTexture | null = null;

  constructor(gpu: Gpu, services: RenderServices, onLoaded: () => void) {
    this.gpu = gpu;
    this.services = services;
    this.onLoaded = onLoaded;
  }

  slices(kind: PhysicsKind): SliceTable {
    const table = this.tables.get(kind) ?? new SliceTable();
    this.tables.set(kind, table);
    return table;
  }

  /** Null while the sheet loads. */
  art(name: EntitySheet): PhysicsArt | null {
    const { arts } = this;
    if (!arts.has(name)) {
      arts.set(name, null);
      void loadPhysicsArt(this.services, name).then((art) => {
        arts.set(name, art);
        this.onLoaded();
      });
    }
    return arts.get(name) ?? null;
  }

  texture(kind: PhysicsKind, art: PhysicsArt): GpuTexture {
    const { pictures } = this.slices(kind);
    const known = this.painted.get(kind);
    if (known?.art === art && known.texture.arrayLayerCount === pictures.length) return known.texture;
    known?.texture.destroy();
    const chain = stackedChain(pictures.length, (slice) => paintPhysicsTile(art, kind, pictures[slice]));
    const texture = GpuTexture.fromChain(this.gpu, chain, 'array');
    this.painted.set(kind, { art, texture });
    return texture;
  }

  digits(): GpuTexture {
    return (this.digitAtlas ??= GpuTexture.fromChain(this.gpu, digitPixels(), 'array'));
  }

  forgetArt(): void {
    this.arts = new Map();
  }

  clear(): void {
    for (const { texture } of this.painted.values()) texture.destroy();
    this.painted.clear();
    this.tables.clear();
    this.digitAtlas?.destroy();
    this.digitAtlas = null;
  }
}
