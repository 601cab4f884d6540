import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { WireError } from '../wire/packer.ts';
import { NO_TOKEN } from '../wire/packet.ts';
import { formatAddress, type Address } from './address.ts';

/** A UDP socket that sends to one server and hears only that server. */
export interface ServerSocket {
  send(bytes: Uint8Array): void;
  /** A `WireError` from the listener drops the packet, as the network might have. */
  listen(listener: (bytes: Uint8Array) => void): void;
  /** Closes once everything is sent. */
  close(): void;
}

export const randomToken = (): number => randomInt(1, NO_TOKEN);

export function noAnswer(address: Address): Error {
  return new Error(
    `Timed out: no answer from ${formatAddress(address)}. Check the address and that the server is running.`,
  );
}

/** For a server that is about to start on loopback. */
export async function freeUdpPort(): Promise<number> {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const { port } = socket.address();
  await once(socket.close(), 'close');
  return port;
}

export async function openSocket(address: Address): Promise<ServerSocket> {
  const found = await lookup(address.host, { all: true }).catch((cause: unknown) => {
    throw new Error(`Cannot find the host ${address.host}.`, { cause });
  });
  // Many servers listen on IPv4 only.
  const target = found.find(({ family }) => family === 4) ?? found[0];
  const socket = createSocket(target.family === 6 ? 'udp6' : 'udp4');
  await new Promise<void>((resolve, reject) => {
    const settle = (cause?: Error): void => {
      if (!cause) return resolve();
      socket.close();
      reject(new Error(`Cannot reach ${formatAddress(address)}: ${cause.message}.`, { cause }));
    };
    socket.once('error', settle).once('connect', () => socket.off('error', settle));
    socket.connect(address.port, target.address, settle);
  });
  // A refused packet counts as lost: the server may be about to start, and the caller's timeout decides.
  socket.on('error', () => undefined);
  let [unsent, closing] = [0, false];
  return {
    send(bytes) {
      if (closing) return;
      unsent++;
      socket.send(bytes, () => {
        if (--unsent === 0 && closing) socket.close();
      });
    },
    listen(listener) {
      socket.on('message', (bytes) => {
        try {
          if (!closing) listener(bytes);
        } catch (error) {
          if (!(error instanceof WireError)) throw error;
        }
      });
    },
    close() {
      if (!closing && unsent === 0) socket.close();
      closing = true;
    },
  };
}
