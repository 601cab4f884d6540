import { Packer, Unpacker } from './packer.ts';
import { UUID_BYTES, uuidText } from './uuid.ts';

export interface Message {
  /** A number from 1, or what `uuidOf` gives. */
  readonly id: number | string;
  readonly isSystem: boolean;
  readonly body: Uint8Array;
}

export function packMessage({ id, isSystem, body }: Message): Uint8Array {
  const packer = new Packer().int((typeof id === 'number' ? id * 2 : 0) + Number(isSystem));
  if (typeof id === 'string') packer.uuid(id);
  return packer.raw(body).finish();
}

export function unpackMessage(bytes: Uint8Array): Message {
  const unpacker = new Unpacker(bytes);
  const head = unpacker.int();
  const id = head >> 1 || uuidText(unpacker.raw(UUID_BYTES));
  return { id, isSystem: (head & 1) === 1, body: unpacker.rest() };
}
