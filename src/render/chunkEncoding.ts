import { CELL_LAYOUTS, ORIENTATION_FLAGS, decodeCell, type Cell } from '../model/cells.ts';
import { SHEET_TILES } from '../model/pixels.ts';
import type { PhysicsKind, TileKind } from '../model/records.ts';
import { CHUNK_CELLS, CHUNK_TILES, type Chunk } from '../model/tileGrid.ts';
import type { SliceTable } from './sliceTable.ts';

export const SPEEDUP_IDS: ReadonlySet<number> = new Set([28, 29]);
/** Added to the id of a speedup that does nothing, which has a picture of its own. */
export const IDLE_SPEEDUP = SHEET_TILES;
/** Set in a physics texel's second channel: the rest of it is an angle or a tune zone, not flags. */
export const TURNED = 0x4000;
export const TINTED = 0x8000;

const TELE_WITHOUT_NUMBER = new Set([31, 63]);
const SWITCH_WITHOUT_NUMBER = new Set([7, 19, 20, 98, 99]);
const SWITCH_WITHOUT_DELAY = new Set([12, 13]);

export interface CellLook {
  readonly picture: number;
  /** Tile flags, or `TURNED` plus degrees, or `TINTED` plus a tune zone. */
  readonly style: number;
  /** 0 is not printed. */
  readonly upperNumber: number;
  readonly lowerNumber: number;
}

export function physicsLook(kind: PhysicsKind, cell: Cell): CellLook {
  const { id, number, force, maxSpeed } = cell;
  const look = { picture: id, style: cell.flags & ORIENTATION_FLAGS, upperNumber: 0, lowerNumber: 0 };
  if (kind === 'tele' && !TELE_WITHOUT_NUMBER.has(id)) look.upperNumber = number;
  if (kind === 'switch') {
    if (!SWITCH_WITHOUT_NUMBER.has(id)) look.upperNumber = number;
    if (!SWITCH_WITHOUT_DELAY.has(id)) look.lowerNumber = cell.delay;
  }
  if (kind === 'tune') {
    look.upperNumber = number;
    if (number > 0) look.style = TINTED | number;
  }
  if (kind === 'speedup') {
    look.upperNumber = maxSpeed;
    look.lowerNumber = force;
    if (SPEEDUP_IDS.has(id)) {
      if (force > 0 || (id === 29 && maxSpeed > 0)) look.style = TURNED | (((cell.angle % 360) + 360) % 360);
      else look.picture += IDLE_SPEEDUP;
    }
  }
  return look;
}

/** Layers that print numbers take four 16-bit channels a cell; the others take one. */
export function channelsPerCell(kind: TileKind): 1 | 4 {
  return kind === 'design' || kind === 'game' || kind === 'front' ? 1 : 4;
}

/** Writes the chunk's cells as the shaders read them into `texels`, which must be zero. */
export function encodeChunk(kind: TileKind, chunk: Chunk, slices: SliceTable, texels: Uint16Array): void {
  if (kind === 'design' || channelsPerCell(kind) === 1) {
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const id = chunk[cell * 4];
      if (id !== 0) texels[cell] = slices.sliceOf(id) | ((chunk[cell * 4 + 1] & ORIENTATION_FLAGS) << 8);
    }
    return;
  }
  const layout = CELL_LAYOUTS[kind];
  for (let cell = 0, at = 0; cell < CHUNK_CELLS; cell++, at += layout.strideBytes) {
    if (chunk[at + layout.offsets.id] === 0) continue;
    const look = physicsLook(kind, decodeCell(layout, chunk, at));
    texels[cell * 4] = slices.sliceOf(look.picture);
    texels[cell * 4 + 1] = look.style;
    texels[cell * 4 + 2] = look.upperNumber;
    texels[cell * 4 + 3] = look.lowerNumber;
  }
}

const rowMasks = new Int32Array(CHUNK_TILES);

/** Rectangles that cover each placed tile once and nothing else: x, y, width, height within the chunk. */
export function coverChunk(kind: TileKind, chunk: Chunk): Uint8Array {
  const { strideBytes, offsets } = CELL_LAYOUTS[kind];
  for (let y = 0, at = offsets.id; y < CHUNK_TILES; y++) {
    let mask = 0;
    for (let x = 0; x < CHUNK_TILES; x++, at += strideBytes) if (chunk[at] !== 0) mask |= 1 << x;
    rowMasks[y] = mask;
  }
  const rects: number[] = [];
  for (let y = 0; y < CHUNK_TILES; y++) {
    while (rowMasks[y] !== 0) {
      const lowestBit = rowMasks[y] & -rowMasks[y];
      // Adding the lowest bit carries through the run of ones above it.
      const run = rowMasks[y] & ~(rowMasks[y] + lowestBit);
      let bottom = y;
      while (bottom < CHUNK_TILES && (rowMasks[bottom] & run) === run) rowMasks[bottom++] &= ~run;
      rects.push(31 - Math.clz32(lowestBit), y, Math.clz32(lowestBit) - Math.clz32(run) + 1, bottom - y);
    }
  }
  return Uint8Array.from(rects);
}

/** Rectangles of like cells that cover each placed one once: x, y, width and height, and then the cell's texel. */
export function coverLikeCells(texels: Uint16Array): Uint16Array {
  const left = texels.slice();
  const rects: number[] = [];
  for (let at = 0; at < CHUNK_CELLS; at++) {
    const texel = left[at];
    if (texel === 0) continue;
    const x = at % CHUNK_TILES;
    let [width, height] = [1, 1];
    while (x + width < CHUNK_TILES && left[at + width] === texel) width++;
    for (let row = at + CHUNK_TILES; row < CHUNK_CELLS; row += CHUNK_TILES, height++) {
      let like = 0;
      while (like < width && left[row + like] === texel) like++;
      if (like < width) break;
      left.fill(0, row, row + width);
    }
    rects.push(x, (at - x) / CHUNK_TILES, width, height, texel);
    at += width - 1;
  }
  return Uint16Array.from(rects);
}

/** One rectangle around all, or none. */
export function boundingRect(rects: Uint8Array): Uint8Array {
  if (rects.length <= 4) return rects;
  let [left, top, right, bottom] = [CHUNK_TILES, CHUNK_TILES, 0, 0];
  for (let at = 0; at < rects.length; at += 4) {
    left = Math.min(left, rects[at]);
    top = Math.min(top, rects[at + 1]);
    right = Math.max(right, rects[at] + rects[at + 2]);
    bottom = Math.max(bottom, rects[at + 1] + rects[at + 3]);
  }
  return Uint8Array.of(left, top, right - left, bottom - top);
}
