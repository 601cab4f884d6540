import type { TileKind } from './records.ts';

/** One shape for the cells of every kind of layer. A field that the kind lacks is 0. */
export interface Cell {
  readonly id: number;
  readonly flags: number;
  readonly number: number;
  readonly delay: number;
  readonly force: number;
  readonly maxSpeed: number;
  /** Degrees clockwise from the right. */
  readonly angle: number;
}

export type CellField = keyof Cell;

export const EMPTY_CELL: Cell = { id: 0, flags: 0, number: 0, delay: 0, force: 0, maxSpeed: 0, angle: 0 };

export const TileFlag = { flipX: 1, flipY: 2, opaque: 4, rotate: 8 } as const;
export const ORIENTATION_FLAGS = TileFlag.flipX | TileFlag.flipY | TileFlag.rotate;

export interface CellLayout {
  readonly strideBytes: number;
  /** Byte offsets within a cell. All fields are one byte but `angle`, an int16. */
  readonly offsets: { readonly id: number } & { readonly [Field in CellField]?: number };
}

const PLAIN: CellLayout = { strideBytes: 4, offsets: { id: 0, flags: 1 } };
const NUMBERED: CellLayout = { strideBytes: 2, offsets: { id: 1, number: 0 } };

/** Cells are held exactly as the file lays them out, reserved bytes included. */
export const CELL_LAYOUTS: Readonly<Record<TileKind, CellLayout>> = {
  design: PLAIN,
  game: PLAIN,
  front: PLAIN,
  tele: NUMBERED,
  speedup: { strideBytes: 6, offsets: { id: 2, force: 0, maxSpeed: 1, angle: 4 } },
  switch: { strideBytes: 4, offsets: { id: 1, number: 0, flags: 2, delay: 3 } },
  tune: NUMBERED,
};

export function fieldsOf(kind: TileKind): CellField[] {
  return Object.keys(CELL_LAYOUTS[kind].offsets) as CellField[];
}

export function makeCell(fields: Partial<Cell>): Cell {
  return { ...EMPTY_CELL, ...fields };
}

export const sameCell = (a: Cell, b: Cell): boolean =>
  a.id === b.id &&
  a.flags === b.flags &&
  a.number === b.number &&
  a.delay === b.delay &&
  a.force === b.force &&
  a.maxSpeed === b.maxSpeed &&
  a.angle === b.angle;

export function decodeCell({ offsets }: CellLayout, bytes: Uint8Array, at: number): Cell {
  const { id, flags, number, delay, force, maxSpeed, angle } = offsets;
  return {
    id: bytes[at + id],
    flags: flags === undefined ? 0 : bytes[at + flags],
    number: number === undefined ? 0 : bytes[at + number],
    delay: delay === undefined ? 0 : bytes[at + delay],
    force: force === undefined ? 0 : bytes[at + force],
    maxSpeed: maxSpeed === undefined ? 0 : bytes[at + maxSpeed],
    angle: angle === undefined ? 0 : ((bytes[at + angle] | (bytes[at + angle + 1] << 8)) << 16) >> 16,
  };
}

export function encodeCell(
  { offsets, strideBytes }: CellLayout,
  cell: Cell,
  bytes: Uint8Array,
  at: number,
): void {
  const { id, flags, number, delay, force, maxSpeed, angle } = offsets;
  for (let byte = 0; byte < strideBytes; byte++) bytes[at + byte] = 0;
  bytes[at + id] = cell.id;
  if (flags !== undefined) bytes[at + flags] = cell.flags;
  if (number !== undefined) bytes[at + number] = cell.number;
  if (delay !== undefined) bytes[at + delay] = cell.delay;
  if (force !== undefined) bytes[at + force] = cell.force;
  if (maxSpeed !== undefined) bytes[at + maxSpeed] = cell.maxSpeed;
  if (angle !== undefined) {
    bytes[at + angle] = cell.angle;
    bytes[at + angle + 1] = cell.angle >> 8;
  }
}
