import type { TileKind } from '../model/records.ts';
import { chunkBytes, forEachChunk, type Chunk, type TileGrid } from '../model/tileGrid.ts';

/** A grid in a few large buffers, which move between threads far faster than thousands of chunks. */
export interface GridSlabs {
  readonly kind: TileKind;
  readonly width: number;
  readonly height: number;
  /** Whole chunks, back to back. */
  readonly slabs: readonly Uint8Array[];
  /** The x and y of each chunk, in the slabs' order. */
  readonly positions: Uint32Array;
}

/** The chunks are views into the slabs. */
export function gridFromSlabs({ kind, width, height, slabs, positions }: GridSlabs): TileGrid {
  const rows: Chunk[][] = [];
  const size = chunkBytes(kind);
  let next = 0;
  for (const slab of slabs) {
    for (let at = 0; at < slab.length; at += size, next += 2) {
      (rows[positions[next + 1]] ??= [])[positions[next]] = slab.subarray(at, at + size);
    }
  }
  return { kind, width, height, rows };
}

export function slabsFromGrid(grid: TileGrid): GridSlabs {
  const positions: number[] = [];
  const chunks: Chunk[] = [];
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    chunks.push(chunk);
    positions.push(chunkX, chunkY);
  });
  const size = chunkBytes(grid.kind);
  const slab = new Uint8Array(chunks.length * size);
  chunks.forEach((chunk, index) => slab.set(chunk, index * size));
  return {
    kind: grid.kind,
    width: grid.width,
    height: grid.height,
    slabs: [slab],
    positions: Uint32Array.from(positions),
  };
}

export function buffersOfSlabs({ slabs, positions }: GridSlabs): ArrayBufferLike[] {
  return [positions.buffer, ...slabs.map((slab) => slab.buffer)];
}
