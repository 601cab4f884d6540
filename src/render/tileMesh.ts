import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { clamp } from '../model/numbers.ts';
import { WORLD_PER_TILE, type Rect } from '../model/records.ts';
import { CHUNK_CELLS, CHUNK_SHIFT, CHUNK_TILES, type Chunk, type TileGrid } from '../model/tileGrid.ts';
import { boundingRect, channelsPerCell, coverChunk, coverLikeCells, encodeChunk } from './chunkEncoding.ts';
import { GpuTexture, type Gpu } from './gpuTexture.ts';
import { sameRect, type GroupView } from './groupView.ts';
import type { SliceTable } from './sliceTable.ts';

const FIRST_PAGE_CHUNKS = 16;
/** The texture height that WebGL2 promises. */
const LARGEST_PAGE_CHUNKS = 2048;
/** Below this, shading a chunk's empty cells costs less than setting up its many small triangles. */
const COARSE_PIXELS_PER_TILE = 2.5;
/** Up to this many cells in view, a rectangle for each patch of like tiles costs less than a look-up for each pixel. */
const MOST_CELLS_AS_PATCHES = 4096;
const VERTICES_PER_RECT = 6;
const WORDS_PER_VERTEX = 3;

/** A texture with one chunk to a row, and the vertices that read from it. */
export interface CellPage {
  readonly texture: GpuTexture;
  usedRows: number;
  firstVertex: number;
  vertexCount: number;
}

interface PlacedChunk {
  readonly tileX: number;
  readonly tileY: number;
  readonly page: CellPage;
  readonly row: number;
  cells: Chunk | null;
  rects: Uint8Array;
  coarseRects: Uint8Array;
  /** Made when first needed. */
  patches: Uint16Array | null;
}

type Detail = 'patches' | 'fine' | 'coarse';

/** The cells that decide what a view shows. Beyond the layer those are the cells on its edge. */
function cellsInView(grid: TileGrid, { x, y, width, height }: Rect): Rect {
  const cell = (world: number, count: number): number =>
    clamp(Math.floor(world / WORLD_PER_TILE), 0, count - 1);
  const [left, top] = [cell(x, grid.width), cell(y, grid.height)];
  return {
    x: left,
    y: top,
    width: cell(x + width, grid.width) - left + 1,
    height: cell(y + height, grid.height) - top + 1,
  };
}

function chunksOver({ x, y, width, height }: Rect): Rect {
  const [left, top] = [x >> CHUNK_SHIFT, y >> CHUNK_SHIFT];
  const [right, bottom] = [(x + width - 1) >> CHUNK_SHIFT, (y + height - 1) >> CHUNK_SHIFT];
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function overlaps({ tileX, tileY, rects }: PlacedChunk, cells: Rect): boolean {
  for (let at = 0; at < rects.length; at += 4) {
    const left = tileX + rects[at] - cells.x;
    const top = tileY + rects[at + 1] - cells.y;
    if (left < cells.width && top < cells.height && left + rects[at + 2] > 0 && top + rects[at + 3] > 0)
      return true;
  }
  return false;
}

function detailFor({ kind }: TileGrid, { world, targetPixels }: GroupView): Detail {
  const cellCount = (world.width * world.height) / WORLD_PER_TILE ** 2;
  if (channelsPerCell(kind) === 1 && cellCount <= MOST_CELLS_AS_PATCHES) return 'patches';
  return (targetPixels.width / world.width) * WORLD_PER_TILE < COARSE_PIXELS_PER_TILE ? 'coarse' : 'fine';
}

/** Writes the vertices of the rectangle at an index of `rects`, and returns where the next go. */
function writeRect(
  words: Uint32Array,
  first: number,
  chunk: PlacedChunk,
  rects: ArrayLike<number>,
  at: number,
  third: number,
): number {
  const end = first + VERTICES_PER_RECT * WORDS_PER_VERTEX;
  for (let write = first; write < end; write += WORDS_PER_VERTEX) {
    words[write] = (chunk.tileX + rects[at]) | ((rects[at + 2] - 1) << 27);
    words[write + 1] = (chunk.tileY + rects[at + 1]) | ((rects[at + 3] - 1) << 27);
    words[write + 2] = third;
  }
  return end;
}

/** One tile layer on the GPU. A chunk is uploaded when it first comes into view, and again when replaced. */
export class TileMesh {
  readonly pages: CellPage[] = [];
  readonly geometry: Geometry;
  /** Above 0 if the geometry holds patches of like tiles, which need no page. */
  patchVertexCount = 0;
  private readonly vertices = new Buffer({
    data: new Uint32Array(WORDS_PER_VERTEX),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly gpu: Gpu;
  private readonly slices: SliceTable;
  private readonly placed = new Map<number, PlacedChunk>();
  private grid: TileGrid;
  private window: Rect | null = null;
  private inWindow: PlacedChunk[] = [];
  private builtDetail: Detail | null = null;

  constructor(gpu: Gpu, grid: TileGrid, slices: SliceTable) {
    this.gpu = gpu;
    this.grid = grid;
    this.slices = slices;
    this.geometry = new Geometry({ attributes: { aRect: { buffer: this.vertices, format: 'uint32x3' } } });
  }

  fits({ kind, width, height }: TileGrid, slices: SliceTable): boolean {
    return (
      slices === this.slices &&
      kind === this.grid.kind &&
      width === this.grid.width &&
      height === this.grid.height
    );
  }

  /** Brings the GPU up to date for this view. False if the layer shows nothing in it. */
  prepare(grid: TileGrid, view: GroupView): boolean {
    if (grid.width <= 0 || grid.height <= 0) return false;
    const cells = cellsInView(grid, view.shown);
    const window = chunksOver(cells);
    if (grid !== this.grid || !sameRect(this.window, window)) {
      this.grid = grid;
      this.window = window;
      this.placeChunks(window);
      this.builtDetail = null;
    }
    if (!this.inWindow.some((chunk) => overlaps(chunk, cells))) return false;
    const detail = detailFor(grid, view);
    if (detail !== this.builtDetail) {
      const words = detail === 'patches' ? this.wordsOfPatches() : this.wordsOfPages(detail);
      this.patchVertexCount = detail === 'patches' ? words.length / WORDS_PER_VERTEX : 0;
      this.vertices.data = words;
      this.gpu.stats.uploadedBytes += words.byteLength;
      this.builtDetail = detail;
    }
    return true;
  }

  destroy(): void {
    for (const page of this.pages) page.texture.destroy();
    this.geometry.destroy(true);
  }

  private placeChunks(window: Rect): void {
    const chunksPerRow = Math.ceil(this.grid.width / CHUNK_TILES);
    const stale: PlacedChunk[] = [];
    this.inWindow = [];
    for (let chunkY = window.y; chunkY < window.y + window.height; chunkY++) {
      const row = this.grid.rows[chunkY] ?? [];
      for (let chunkX = window.x; chunkX < Math.min(window.x + window.width, row.length); chunkX++) {
        const cells = row[chunkX];
        if (!cells) continue;
        const key = chunkY * chunksPerRow + chunkX;
        let chunk = this.placed.get(key);
        if (!chunk) this.placed.set(key, (chunk = this.reserveRow(chunkX, chunkY)));
        if (chunk.cells !== cells) {
          this.cover(chunk, cells);
          stale.push(chunk);
        }
        this.inWindow.push(chunk);
      }
    }
    this.upload(stale);
  }

  private reserveRow(chunkX: number, chunkY: number): PlacedChunk {
    let page = this.pages.at(-1);
    if (!page || page.usedRows === page.texture.pixelHeight) {
      const height = Math.min(FIRST_PAGE_CHUNKS * 4 ** this.pages.length, LARGEST_PAGE_CHUNKS);
      const format = channelsPerCell(this.grid.kind) === 1 ? 'r16uint' : 'rgba16uint';
      const texture = new GpuTexture(this.gpu, { width: CHUNK_CELLS, height, format });
      this.pages.push((page = { texture, usedRows: 0, firstVertex: 0, vertexCount: 0 }));
    }
    const [tileX, tileY, none] = [chunkX * CHUNK_TILES, chunkY * CHUNK_TILES, new Uint8Array(0)];
    return {
      tileX,
      tileY,
      page,
      row: page.usedRows++,
      cells: null,
      rects: none,
      coarseRects: none,
      patches: null,
    };
  }

  private cover(chunk: PlacedChunk, cells: Chunk): void {
    chunk.cells = cells;
    chunk.patches = null;
    chunk.rects = coverChunk(this.grid.kind, cells);
    const bounds = boundingRect(chunk.rects);
    const [left, top] = [chunk.tileX + bounds[0], chunk.tileY + bounds[1]];
    // On the edge a rectangle stretches across the screen, so there it has to be tight.
    const inside =
      left > 0 && top > 0 && left + bounds[2] < this.grid.width && top + bounds[3] < this.grid.height;
    chunk.coarseRects = inside ? bounds : chunk.rects;
  }

  /** Neighbouring rows go up in one call. */
  private upload(chunks: readonly PlacedChunk[]): void {
    const rowLength = CHUNK_CELLS * channelsPerCell(this.grid.kind);
    for (let first = 0, count = 1; first < chunks.length; first += count, count = 1) {
      const { page, row } = chunks[first];
      while (chunks[first + count]?.page === page && chunks[first + count].row === row + count) count++;
      const texels = new Uint16Array(rowLength * count);
      chunks.slice(first, first + count).forEach(({ cells }, at) => {
        if (cells) encodeChunk(this.grid.kind, cells, this.slices, texels.subarray(at * rowLength));
      });
      page.texture.writeRows(row, count, texels);
    }
  }

  private patchesOf(chunk: PlacedChunk): Uint16Array {
    if (chunk.patches) return chunk.patches;
    const texels = new Uint16Array(CHUNK_CELLS);
    if (chunk.cells) encodeChunk(this.grid.kind, chunk.cells, this.slices, texels);
    return (chunk.patches = coverLikeCells(texels));
  }

  private wordsOfPatches(): Uint32Array {
    const rectCount = this.inWindow.reduce((sum, chunk) => sum + this.patchesOf(chunk).length / 5, 0);
    const words = new Uint32Array(rectCount * VERTICES_PER_RECT * WORDS_PER_VERTEX);
    let write = 0;
    for (const chunk of this.inWindow) {
      const patches = this.patchesOf(chunk);
      for (let at = 0; at < patches.length; at += 5)
        write = writeRect(words, write, chunk, patches, at, patches[at + 4]);
    }
    return words;
  }

  private wordsOfPages(detail: 'fine' | 'coarse'): Uint32Array {
    const rectsOf = (chunk: PlacedChunk): Uint8Array => (detail === 'fine' ? chunk.rects : chunk.coarseRects);
    const rectCount = this.inWindow.reduce((sum, chunk) => sum + rectsOf(chunk).length / 4, 0);
    const words = new Uint32Array(rectCount * VERTICES_PER_RECT * WORDS_PER_VERTEX);
    let write = 0;
    for (const page of this.pages) {
      page.firstVertex = write / WORDS_PER_VERTEX;
      for (const chunk of this.inWindow) {
        if (chunk.page !== page) continue;
        const rects = rectsOf(chunk);
        for (let at = 0; at < rects.length; at += 4)
          write = writeRect(words, write, chunk, rects, at, chunk.row);
      }
      page.vertexCount = write / WORDS_PER_VERTEX - page.firstVertex;
    }
    return words;
  }
}
