import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import type { MapContent } from '../model/document.ts';
import type { Quad, Rect } from '../model/records.ts';
import { GpuTexture, type Gpu } from './gpuTexture.ts';
import { sameRect } from './groupView.ts';
import { QuadMotion, type QuadSelection } from './quadMotion.ts';
import { ENVELOPES_PER_ROW } from './shaders.ts';

const CORNER_ORDER = [0, 1, 3, 0, 3, 2];
export const INDICES_PER_QUAD = CORNER_ORDER.length;
const VERTEX_BYTES = 36;

export interface QuadBatch {
  readonly geometry: Geometry;
  readonly envelopes: GpuTexture;
  readonly selection: QuadSelection;
}

function buildGeometry(gpu: Gpu, quads: readonly Quad[], entriesOfQuads: Uint32Array): Geometry {
  const floats = new Float32Array(quads.length * VERTEX_BYTES);
  const bytes = new Uint8ClampedArray(floats.buffer);
  const indices = new Uint32Array(quads.length * INDICES_PER_QUAD);
  let write = 0;
  quads.forEach(({ corners, pivot }, quad) => {
    for (const { x, y, u, v, color } of corners) {
      floats[write++] = x - pivot.x;
      floats[write++] = y - pivot.y;
      floats[write++] = pivot.x;
      floats[write++] = pivot.y;
      floats[write++] = u;
      floats[write++] = v;
      floats[write++] = entriesOfQuads[quad * 2];
      floats[write++] = entriesOfQuads[quad * 2 + 1];
      const at = write++ * 4;
      bytes[at] = color.r;
      bytes[at + 1] = color.g;
      bytes[at + 2] = color.b;
      bytes[at + 3] = color.a;
    }
    for (let at = 0; at < INDICES_PER_QUAD; at++)
      indices[quad * INDICES_PER_QUAD + at] = quad * 4 + CORNER_ORDER[at];
  });
  gpu.stats.uploadedBytes += floats.byteLength + indices.byteLength;
  const shared = {
    buffer: new Buffer({ data: floats, usage: BufferUsage.VERTEX | BufferUsage.STATIC }),
    stride: VERTEX_BYTES,
  };
  return new Geometry({
    attributes: {
      aPlace: { ...shared, format: 'float32x4', offset: 0 },
      aUv: { ...shared, format: 'float32x2', offset: 16 },
      aEnvelopes: { ...shared, format: 'float32x2', offset: 24 },
      aColor: { ...shared, format: 'unorm8x4', offset: 32 },
    },
    indexBuffer: indices,
  });
}

/** One quad layer on the GPU. Its vertices never move: the shader reads a table of envelope values. */
export class QuadMesh {
  private readonly gpu: Gpu;
  private readonly quads: readonly Quad[];
  private readonly envelopes: MapContent['envelopes'];
  private readonly motion: QuadMotion;
  private readonly table: Float32Array;
  private readonly tableRows: number;
  private readonly tableEntriesAtMs: Float64Array;
  private uploaded: Omit<QuadBatch, 'selection'> | null = null;
  private selection: QuadSelection | null = null;
  private selectedFor: Rect | null = null;

  constructor(gpu: Gpu, quads: readonly Quad[], envelopes: MapContent['envelopes']) {
    this.gpu = gpu;
    this.quads = quads;
    this.envelopes = envelopes;
    this.motion = new QuadMotion(quads, envelopes);
    this.tableRows = Math.ceil(this.motion.entries.length / ENVELOPES_PER_ROW);
    // An entry that was never evaluated is zero, which shrinks its quads to nothing.
    this.table = new Float32Array(this.tableRows * ENVELOPES_PER_ROW * 4);
    this.tableEntriesAtMs = new Float64Array(this.motion.entries.length).fill(NaN);
  }

  fits(quads: readonly Quad[], envelopes: MapContent['envelopes']): boolean {
    return quads === this.quads && envelopes === this.envelopes;
  }

  /** Brings the GPU up to date for this view and time. Null if no quad can be in view. */
  prepare(shown: Rect, timeMs: number): QuadBatch | null {
    if (!this.selection || !sameRect(this.selectedFor, shown)) {
      this.selection = this.motion.select(shown);
      this.selectedFor = shown;
    }
    if (this.selection.quadCount === 0) return null;
    this.uploaded ??= {
      geometry: buildGeometry(this.gpu, this.quads, this.motion.entriesOfQuads),
      envelopes: new GpuTexture(this.gpu, {
        width: ENVELOPES_PER_ROW,
        height: this.tableRows,
        format: 'rgba32float',
      }),
    };
    const stale = this.selection.entries.filter((entry) => {
      const evaluatedAtMs = this.tableEntriesAtMs[entry];
      return this.motion.entries[entry].animated ? evaluatedAtMs !== timeMs : Number.isNaN(evaluatedAtMs);
    });
    if (stale.length > 0) {
      this.motion.evaluate(stale, timeMs, this.table);
      for (const entry of stale) this.tableEntriesAtMs[entry] = timeMs;
      this.uploaded.envelopes.writeRows(0, this.tableRows, this.table);
    }
    return { ...this.uploaded, selection: this.selection };
  }

  destroy(): void {
    this.uploaded?.geometry.destroy(true);
    this.uploaded?.envelopes.destroy();
  }
}
