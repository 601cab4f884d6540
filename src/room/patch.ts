import { deflate } from 'pako';
import { inflateBlock } from '../datafile/index.ts';
import { RECORD_TABLES } from '../model/change.ts';
import { LIMITS } from '../model/limits.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { fieldEdit } from './fieldEdits.ts';
import { axisEdit, lines, spans } from './lines.ts';
import { placement } from './lists.ts';
import { settingLines, tileKind } from './recordShapes.ts';
import {
  anything,
  fields,
  flag,
  listOf,
  natural,
  oneOf,
  prefixed,
  text,
  tuple,
  type Shape,
  type Shaped,
} from './shapes.ts';

const PATCH_VERSION = 1;

export const PATCH_LIMITS = {
  /** Of a patch or a snapshot, once inflated. */
  inflatedBytes: 256 * 2 ** 20,
  /** The cells that one patch writes, counting those of each chunk that it begins. */
  cells: 2 ** 27,
  /** Of an author's id, a name and a label. */
  textLength: 200,
} as const;

const layerId = prefixed('layer');
const layerIds = listOf(layerId, LIMITS.items);
const words = text(PATCH_LIMITS.textLength);

/** With `was`, it is removed only while it is still that. */
const memberEdit = fields(
  { id: prefixed('quad', 'source', 'key') },
  { add: anything, remove: flag, was: anything, fields: listOf(fieldEdit) },
);

const recordEdit = fields(
  { table: oneOf(...RECORD_TABLES), id: prefixed('group', 'layer', 'image', 'envelope', 'sound') },
  {
    add: anything,
    /** It is the only physics layer of its kind, so one that someone else added meanwhile stands for it. */
    isSole: flag,
    remove: flag,
    fields: listOf(fieldEdit),
    members: listOf(memberEdit),
    order: listOf(placement),
    /** The envelope's keys are in the order of their times. */
    isSorted: flag,
    /** The envelope is meant to have no keys, as when its first is undone. */
    isEmptied: flag,
  },
);

export const editShape = fields(
  {},
  {
    /** It takes an entry back, and so changes only what is still as that entry left it. */
    isGuarded: flag,
    header: listOf(fieldEdit),
    settings: fields({ drop: settingLines, order: listOf(placement) }),
    records: listOf(recordEdit, LIMITS.items),
    /** `list` is a table's name or a group's id. If that `group` has been deleted, it returns for a new layer. */
    orders: listOf(
      fields({ list: text(80), order: listOf(placement) }, { group: tuple(natural, anything) }),
      LIMITS.items,
    ),
    moves: listOf(fields({ layerId, x: axisEdit, y: axisEdit }, { lostCells: natural }), LIMITS.items),
    /** The layers that stay while the game layer moves. One that the author had not seen goes with it. */
    still: layerIds,
    /** One that `followsGame` had the game layer's lines, and takes those that it has by now. */
    grids: listOf(fields({ layerId, kind: tileKind, lines, followsGame: flag }), LIMITS.items),
    cells: listOf(fields({ layerId, kind: tileKind, x: spans, y: spans }), LIMITS.items),
  },
);

export type Edit = Shaped<typeof editShape>;
export type RecordEdit = Shaped<typeof recordEdit>;
export type MemberEdit = Shaped<typeof memberEdit>;

const patchShape = fields(
  { session: text(24), number: natural, author: words, label: words, timeMs: natural, edit: editShape },
  { name: words, reverts: words },
);

/** What every entry of a log is: JSON, and blocks of bytes. A patch has one block of runs for each of `edit.cells`. */
export interface Packet<Head> {
  readonly head: Head;
  readonly blocks: readonly Uint8Array[];
}

export type Patch = Packet<Shaped<typeof patchShape>>;

export const Form = { patch: 0, snapshot: 1 } as const;
type Form = (typeof Form)[keyof typeof Form];

/** Below this, deflating saves little and costs more time than folding does. */
const DEFLATE_FROM_BYTES = 600;
const decoder = new TextDecoder('utf-8', { fatal: true });

export const hasForm = (bytes: unknown, form: Form): boolean =>
  bytes instanceof Uint8Array && bytes[0] === PATCH_VERSION && bytes[1] === form;

/** The version, the form, the inflated size or 0, and then the JSON and the blocks, each behind its length. */
export function pack(form: Form, { head, blocks }: Packet<unknown>): Uint8Array {
  const [body, whole] = [new ByteWriter(), new ByteWriter()];
  for (const block of [new TextEncoder().encode(JSON.stringify(head)), ...blocks]) body.sized(block);
  if (body.length > PATCH_LIMITS.inflatedBytes)
    throw new Error(`An edit in a room can hold ${PATCH_LIMITS.inflatedBytes / 2 ** 20} MiB at most.`);
  const isDeflated = body.length >= DEFLATE_FROM_BYTES;
  for (const number of [PATCH_VERSION, form, isDeflated ? body.length : 0]) whole.number(number);
  whole.bytes(isDeflated ? deflate(body.finish()) : body.finish());
  return whole.finish();
}

export function unpack<Head>(form: Form, bytes: Uint8Array, shape: Shape<Head>): Packet<Head> {
  if (!hasForm(bytes, form)) throw new Error(`The entry is not a patch of version ${PATCH_VERSION}.`);
  let reader = new ByteReader(bytes);
  reader.skip(2);
  const size = reader.number();
  if (size > PATCH_LIMITS.inflatedBytes) throw new Error('The patch is too large.');
  if (size > 0) reader = new ByteReader(inflateBlock({ bytes: reader.rest(), deflated: true, size }));
  const head: unknown = JSON.parse(decoder.decode(reader.sized()));
  if (!shape(head)) throw new Error('The patch is malformed.');
  const blocks: Uint8Array[] = [];
  while (!reader.isDone)
    if (blocks.push(reader.sized()) > LIMITS.items * 2) throw new Error('The patch is too large.');
  return { head, blocks };
}

export const readPatch = (bytes: Uint8Array): Patch => unpack(Form.patch, bytes, patchShape);

export const idOfPatch = ({ session, number }: { session: string; number: number }): string =>
  `${session}.${number}`;
