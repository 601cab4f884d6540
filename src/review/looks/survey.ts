import { CHUNK_SHIFT, CHUNK_TILES, containsTile } from '../../model/tileGrid.ts';
import type { Sheet } from './sheets.ts';
import { GROUND_COUNT, Ground, Reach, forEachNeighbour, type Cover, type Terrain } from './terrain.ts';

/** A mark that adds less than this to a cell's picture is not seen. */
const LEAST_INK = 0.03;
const LEAST_OPAQUE_INK = 0.9;

/** How many cells of each `Ground`. */
export type Tally = Uint32Array;

/** One thing that is drawn again and again: a tile of an image in a colour, or a shade of a quad. */
export interface Mark {
  readonly serial: number;
  /** What it is seen on. */
  readonly seenOn: Tally;
  /** What lies next to the air that it is seen on. */
  readonly seenBeside: Tally;
}

/** All that shows in a cell. Cells that look alike share one. */
export interface Look {
  readonly marks: readonly Mark[];
  /** If one steady thing fills the cell: what that is seen on, and what its like fills. */
  readonly filling?: { readonly seenOn: Tally; readonly likeFills: Tally };
}

export interface Survey {
  readonly looks: readonly Look[];
  /** For each cell within reach, its position in `looks`. */
  readonly lookAt: Uint32Array;
}

function entry<Key, Value>(table: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = table.get(key);
  if (value === undefined) table.set(key, (value = create()));
  return value;
}

const newTally = (): Tally => new Uint32Array(GROUND_COUNT);

interface Placed {
  readonly sheet: Sheet;
  readonly marks: (Mark | undefined)[];
  readonly fills: Tally;
}

function sheetsByChunk(sheets: readonly Sheet[], columns: number): Map<number, Placed[]> {
  const families = new Map<string, Omit<Placed, 'sheet'>>();
  const chunks = new Map<number, Placed[]>();
  for (const sheet of sheets) {
    const placed = { sheet, ...entry(families, sheet.family, () => ({ marks: [], fills: newTally() })) };
    const { x, y, width, height } = sheet.bounds;
    for (let row = y >> CHUNK_SHIFT; row <= (y + height - 1) >> CHUNK_SHIFT; row++)
      for (let column = x >> CHUNK_SHIFT; column <= (x + width - 1) >> CHUNK_SHIFT; column++)
        entry(chunks, row * columns + column, () => []).push(placed);
  }
  return chunks;
}

export function coverOf(sheets: readonly Sheet[]): Cover {
  const covering = sheets.filter(({ isForeground, isSteady }) => isForeground && isSteady);
  const color = new Float32Array(4);
  return (x, y) =>
    covering.some(
      (sheet) =>
        containsTile(sheet.bounds, x - sheet.bounds.x, y - sheet.bounds.y) &&
        sheet.draw(x, y, color) !== 0 &&
        color[3] >= LEAST_OPAQUE_INK,
    );
}

/** Draws every cell within reach from the front, and counts on what ground each mark shows. */
export function surveyOf(terrain: Terrain, sheets: readonly Sheet[]): Survey {
  const { width, height, grounds, reach, isBuried } = terrain;
  const columns = Math.ceil(width / CHUNK_TILES);
  const looks: Look[] = [{ marks: [] }];
  const lookAt = new Uint32Array(width * height);
  const positions = new Map<string, number>([['', 0]]);
  const fillsByColor = new Map<number, Tally>();
  const color = new Float32Array(4);
  const level = (channel: number): number => Math.round((color[channel] / color[3]) * 31);
  let markCount = 0;

  function drawCell(x: number, y: number, here: readonly Placed[]): void {
    const ground = grounds[y * width + x];
    let beside = 0;
    if (ground === Ground.air) forEachNeighbour(terrain, y * width + x, (at) => (beside |= 1 << grounds[at]));
    const marks: Mark[] = [];
    let filling: Look['filling'];
    let key = '';
    let clear = 1;
    for (const placed of here) {
      const { sheet } = placed;
      const { bounds } = sheet;
      if (x < bounds.x || y < bounds.y || x >= bounds.x + bounds.width || y >= bounds.y + bounds.height)
        continue;
      const part = sheet.draw(x, y, color);
      if (part === 0) continue;
      const ink = color[3] * clear;
      clear -= ink;
      if (ink < LEAST_INK) continue;
      const mark = (placed.marks[part] ??= {
        serial: markCount++,
        seenOn: newTally(),
        seenBeside: newTally(),
      });
      mark.seenOn[ground]++;
      for (let other = 1; beside >> other > 0; other++) mark.seenBeside[other] += (beside >> other) & 1;
      marks.push(mark);
      key += `${mark.serial} `;
      if (ink >= LEAST_OPAQUE_INK && sheet.isSteady) {
        const shade = (level(0) << 10) | (level(1) << 5) | level(2);
        const colorFills = entry(fillsByColor, shade, newTally);
        colorFills[ground]++;
        placed.fills[ground]++;
        // A quad is one of a kind, so only its colour can be compared with the rest of the map.
        filling = sheet.isQuad
          ? { seenOn: colorFills, likeFills: colorFills }
          : { seenOn: mark.seenOn, likeFills: placed.fills };
        key += `#${shade} `;
      }
      if (clear < LEAST_INK) break;
    }
    lookAt[y * width + x] = entry(positions, key, () => looks.push({ marks, filling }) - 1);
  }

  for (const [chunk, here] of sheetsByChunk(sheets, columns)) {
    const [left, top] = [(chunk % columns) * CHUNK_TILES, Math.floor(chunk / columns) * CHUNK_TILES];
    for (let y = top; y < Math.min(top + CHUNK_TILES, height); y++)
      for (let x = left; x < Math.min(left + CHUNK_TILES, width); x++)
        if (reach[y * width + x] !== Reach.none && !isBuried[y * width + x]) drawCell(x, y, here);
  }
  return { looks, lookAt };
}
