import { createSocket } from 'node:dgram';
import { onTestFinished } from 'vitest';
import type { Address } from '../net/address.ts';

type Send = (bytes: Uint8Array) => void;

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

async function boundSocket(take: (bytes: Buffer, port: number) => void) {
  const socket = createSocket('udp4').on('message', (bytes, { port }) => take(bytes, port));
  await new Promise<void>((bound) => socket.bind(0, '127.0.0.1', bound));
  let isOpen = true;
  onTestFinished(() => {
    isOpen = false;
    socket.close();
  });
  const sendTo =
    (port: number): Send =>
    (bytes) => {
      if (isOpen) socket.send(bytes, port, '127.0.0.1');
    };
  return { address: { host: '127.0.0.1', port: socket.address().port }, sendTo };
}

/** A UDP server on loopback that lasts for the calling test. */
export async function scriptedServer(
  answer: (bytes: Buffer, reply: Send, port: number) => void,
): Promise<Address> {
  const { address, sendTo } = await boundSocket((bytes, port) => answer(bytes, sendTo(port), port));
  return address;
}

/** Drops, repeats and delays a tenth of the packets each, in both directions, on the way to a server on loopback. */
export async function lossyProxy(server: Address, seed: number) {
  const random = seededRandom(seed);
  const counts = { dropped: 0, repeated: 0, delayed: 0 };
  const pass = (bytes: Uint8Array, send: Send): void => {
    const fate = (['dropped', 'repeated', 'delayed'] as const).at(Math.floor(random() * 10));
    if (fate) counts[fate]++;
    if (fate === 'repeated' || fate === 'delayed') setTimeout(() => send(bytes), 5 + 40 * random());
    if (fate === 'repeated' || !fate) send(bytes);
  };
  const upstreams = new Map<number, Promise<Send>>();
  const address = await scriptedServer((bytes, reply, port) => {
    const upstream =
      upstreams.get(port) ??
      boundSocket((answer) => pass(answer, reply)).then(({ sendTo }) => sendTo(server.port));
    upstreams.set(port, upstream);
    void upstream.then((send) => pass(bytes, send));
  });
  return { address, counts };
}
