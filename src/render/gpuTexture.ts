import {
  ExtensionType,
  TextureSource,
  type GlTexture,
  type TEXTURE_FORMATS,
  type WebGLRenderer,
} from 'pixi.js';
import type { MipChain, Pixels } from '../model/pixels.ts';

export interface RenderStats {
  /** Drawn on the screen since the start. */
  frames: number;
  /** In the last frame. */
  drawCalls: number;
  /** Alive now. */
  textures: number;
  /** Texture and vertex data since the start. */
  uploadedBytes: number;
}

export interface Gpu {
  readonly renderer: WebGLRenderer;
  readonly stats: RenderStats;
  readonly maxTextureSize: number;
}

interface TextureShape {
  readonly width: number;
  readonly height: number;
  readonly format: TEXTURE_FORMATS;
  /** Makes it an array texture. */
  readonly sliceCount?: number;
  readonly levelCount?: number;
  readonly repeats?: boolean;
}

type Upload = (gl: WebGL2RenderingContext, texture: GlTexture) => void;

const UPLOAD_METHOD = 'write-through';

function isFlat({ width, height, rgba }: Pixels, slice: number): boolean {
  const sliceBytes = width * height * 4;
  const end = (slice + 1) * sliceBytes;
  let at = end - sliceBytes + 4;
  while (at < end && rgba[at] === rgba[at - 4]) at++;
  return at >= end;
}

function isOpaque({ width, height, rgba }: Pixels, slice: number): boolean {
  const end = (slice + 1) * width * height * 4;
  let at = end - width * height * 4 + 3;
  while (at < end && rgba[at] === 255) at += 4;
  return at >= end;
}

/** A texture whose data lives on the GPU alone. Pixi's own sources keep a copy and cannot take mip levels. */
export class GpuTexture extends TextureSource {
  override uploadMethodId = UPLOAD_METHOD;
  pendingUpload: Upload | null = null;
  /** A bit for each slice of an array texture that has one colour all over. */
  readonly flatSlices = new Int32Array(8);
  readonly opaqueSlices: boolean[] = [];
  private readonly gpu: Gpu;

  constructor(
    gpu: Gpu,
    { width, height, format, sliceCount, levelCount = 1, repeats = false }: TextureShape,
  ) {
    super({
      width,
      height,
      format,
      viewDimension: sliceCount ? '2d-array' : '2d',
      arrayLayerCount: sliceCount ?? 1,
      mipLevelCount: levelCount,
      alphaMode: 'no-premultiply-alpha',
      scaleMode: format === 'rgba8unorm' ? 'linear' : 'nearest',
      addressMode: repeats ? 'repeat' : 'clamp-to-edge',
    });
    this.gpu = gpu;
    gpu.stats.textures++;
    this.pendingUpload = (gl, { target, internalFormat: pixiFormat }) => {
      // Pixi names this one format without its size, which immutable storage refuses.
      const internalFormat = format === 'rgba8unorm' ? gl.RGBA8 : pixiFormat;
      if (sliceCount) gl.texStorage3D(target, levelCount, internalFormat, width, height, sliceCount);
      else gl.texStorage2D(target, levelCount, internalFormat, width, height);
    };
    gpu.renderer.texture.initSource(this);
  }

  /** Shaders premultiply where they need to, so the bytes go up as they are. */
  static fromChain(gpu: Gpu, chain: MipChain, use: 'array' | 'repeating', maxLevels = Infinity): GpuTexture {
    // An image past the GPU's limit is drawn from its first level that fits.
    const levels = chain.levels
      .filter(({ width, height }) => Math.max(width, height) <= gpu.maxTextureSize)
      .slice(0, maxLevels);
    const texture = new GpuTexture(gpu, {
      width: levels[0].width,
      height: levels[0].height,
      format: 'rgba8unorm',
      levelCount: levels.length,
      ...(use === 'array' ? { sliceCount: chain.sliceCount } : { repeats: true }),
    });
    for (let slice = 0; use === 'array' && slice < chain.sliceCount; slice++) {
      if (isFlat(levels[0], slice)) texture.flatSlices[slice >> 5] |= 1 << slice;
      texture.opaqueSlices.push(isOpaque(levels[0], slice));
    }
    texture.write((gl, { target, format, type }) => {
      levels.forEach(({ width, height, rgba }, level) => {
        if (use === 'array')
          gl.texSubImage3D(target, level, 0, 0, 0, width, height, chain.sliceCount, format, type, rgba);
        else gl.texSubImage2D(target, level, 0, 0, width, height, format, type, rgba);
        gpu.stats.uploadedBytes += rgba.byteLength;
      });
    });
    return texture;
  }

  writeRows(firstRow: number, rowCount: number, data: Uint16Array | Float32Array): void {
    this.gpu.stats.uploadedBytes += data.byteLength;
    this.write((gl, { target, format, type }) =>
      gl.texSubImage2D(target, 0, 0, firstRow, this.pixelWidth, rowCount, format, type, data),
    );
  }

  override destroy(): void {
    if (this.destroyed) return;
    this.gpu.stats.textures--;
    super.destroy();
  }

  private write(upload: Upload): void {
    this.pendingUpload = upload;
    this.update();
  }
}

/** Pixi reads its list of uploaders when a renderer starts. */
export const WRITE_THROUGH_UPLOADER = {
  extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOAD_METHOD },
  id: UPLOAD_METHOD,
  upload(source: GpuTexture, texture: GlTexture, gl: WebGL2RenderingContext): void {
    source.pendingUpload?.(gl, texture);
    source.pendingUpload = null;
  },
};
