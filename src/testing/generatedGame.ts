import type { Message } from '../wire/message.ts';
import { Packer } from '../wire/packer.ts';
import { itemKey, type Protocol } from '../wire/snapshot.ts';
import { uuidInts, uuidOf } from '../wire/uuid.ts';
import type { Moment } from './demoWriter.ts';

export type Item = [key: number, ints: Int32Array];

/** An item of `length` ints: zeros, but for the runs of values given by the index of their first. */
export function item(
  type: number,
  id: number,
  length: number,
  runs: Record<number, ArrayLike<number>>,
): Item {
  const ints = new Int32Array(length);
  for (const [start, values] of Object.entries(runs)) ints.set(values, Number(start));
  return [itemKey(type, id), ints];
}

export function declaration(type: number, name: string): Item {
  return [itemKey(0, type), uuidInts(uuidOf(`${name}@netobj.ddnet.tw`))];
}

function textInts(text: string, count: number): number[] {
  const bytes = Buffer.alloc(count * 4);
  bytes.write(text, 0, count * 4 - 1);
  return Array.from({ length: count }, (_, at) => bytes.readInt32BE(at * 4) ^ 0x80808080);
}

export function gameMessage(id: number, ...fields: (number | string)[]): Message {
  const packer = new Packer();
  for (const field of fields)
    if (typeof field === 'string') packer.string(field);
    else packer.int(field);
  return { id, isSystem: false, body: packer.finish() };
}

export const FIRST_TICK = 1000;

export function generatedPosition(id: number, tick: number): { x: number; y: number } {
  return {
    x: Math.round(800 + 500 * Math.sin(tick / 90 + id)),
    y: Math.round(600 + 300 * Math.cos(tick / 70 + id)),
  };
}

/** Players circle, and a grenade flies. Every 10 s player 0 chats and dies, which is told twice. */
export function* generatedGame(protocol: Protocol, seconds: number, playerCount: number): Generator<Moment> {
  const is07 = protocol === '0.7';
  const ids = Array.from({ length: playerCount }, (_, id) => id);
  const lasting = ids.map((id) =>
    is07
      ? item(13, id, 58, { 2: textInts(`tee ${id}`, 4) })
      : item(11, id, 17, { 0: textInts(`tee ${id}`, 4) }),
  );
  lasting.push(declaration(0x7fff, 'character'));
  const chat = is07 ? gameMessage(3, 1, 0, -1, 'hello') : gameMessage(3, 0, 0, 'hello');
  const kill = gameMessage(is07 ? 5 : 4, 0, 0, -2, 0);
  for (let age = 0; age <= seconds * 50; age += 2) {
    const tick = FIRST_TICK + age;
    const tees = ids.flatMap((id) => {
      const { x, y } = generatedPosition(id, tick);
      return [
        item(is07 ? 10 : 9, id, 22, { 0: [tick, x, y, x % 900, y % 700, age % 1600] }),
        item(0x7fff, id, 5, { 1: [age % 500 >= 400 ? -1 : 0] }),
      ];
    });
    const shot = Math.floor(age / 50);
    const grenade = item(2, shot % 100, 6, { 0: [100, 100, 100, 0, 3, FIRST_TICK + shot * 50] });
    const messages = age % 500 === 100 ? [chat, chat, kill, kill] : [];
    yield { tick, snapshot: new Map([...lasting, ...tees, grenade]), messages };
  }
}
