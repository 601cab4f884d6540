import { readChunks, writeChunks, type Chunk, type Framing } from './chunk.ts';
import { huffmanDecode, huffmanEncode } from './huffman.ts';
import { WireError } from './packer.ts';

const MAX_PACKET_BYTES = 1400;
/** What fits beside the longest header. */
export const MAX_PAYLOAD_BYTES = MAX_PACKET_BYTES - 7;
export const MAX_PACKET_CHUNKS = 255;
export const NO_TOKEN = 0xffffffff;
export const Control = { keepAlive: 0, connect: 1, connectAccept: 2, accept: 3, close: 4, token: 5 } as const;

interface Connected {
  readonly ack: number;
  /** The receiver's token; always `NO_TOKEN` in plain 0.6. */
  readonly token: number;
}

export interface ControlPacket extends Connected {
  readonly kind: 'control';
  readonly control: number;
  readonly data: Uint8Array;
}

export interface ChunkPacket extends Connected {
  readonly kind: 'chunks';
  readonly asksResend: boolean;
  readonly chunks: readonly Chunk[];
}

/** Only 0.7 has tokens here. */
export interface ConnectionlessPacket {
  readonly kind: 'connectionless';
  readonly token: number;
  readonly senderToken: number;
  readonly data: Uint8Array;
}

export type Packet = ControlPacket | ChunkPacket | ConnectionlessPacket;

const CONNECTIONLESS = 0x20;
const LAYOUT_06 = { control: 0x10, resend: 0x40, compressed: 0x80, header: 3, connectionlessHeader: 6 };
const LAYOUT_07 = { control: 0x04, resend: 0x08, compressed: 0x10, header: 7, connectionlessHeader: 9 };

export function joinBytes(...parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

export const tokenBytes = (token: number): Uint8Array =>
  Uint8Array.of(token >>> 24, token >>> 16, token >>> 8, token);

export function readToken(bytes: Uint8Array, at: number): number {
  if (at < 0 || at + 4 > bytes.length) throw new WireError('The packet is too short for its token.');
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(at);
}

/** 0.7 ignores an unpadded request, so that its answer is never larger than the question. */
export function paddedRequest(control: number, token: number, ownToken: number): Uint8Array {
  const data = joinBytes(tokenBytes(ownToken), new Uint8Array(508));
  return writePacket({ kind: 'control', ack: 0, token, control, data }, '0.7');
}

function connectionlessBytes(
  { token, senderToken, data }: ConnectionlessPacket,
  framing: Framing,
): Uint8Array {
  return framing === '0.7'
    ? joinBytes([CONNECTIONLESS | 1], tokenBytes(token), tokenBytes(senderToken), data)
    : joinBytes(new Uint8Array(LAYOUT_06.connectionlessHeader).fill(0xff), data);
}

function connectedBytes(packet: ControlPacket | ChunkPacket, framing: Framing): Uint8Array {
  const layout = framing === '0.7' ? LAYOUT_07 : LAYOUT_06;
  const token = tokenBytes(packet.token);
  const body =
    packet.kind === 'control'
      ? joinBytes([packet.control], packet.data)
      : writeChunks(packet.chunks, framing);
  const count = packet.kind === 'control' ? 0 : packet.chunks.length;
  if (body.length > MAX_PAYLOAD_BYTES || count > MAX_PACKET_CHUNKS)
    throw new WireError('The packet is too large.');
  let payload = framing === 'ddnet' ? joinBytes(body, token) : body;
  let flags = layout.control;
  // DDNet rejects compressed control packets.
  if (packet.kind === 'chunks') {
    flags = packet.asksResend ? layout.resend : 0;
    const compressed = huffmanEncode(payload);
    if (compressed.length < payload.length) [payload, flags] = [compressed, flags | layout.compressed];
  }
  return joinBytes(
    [flags | ((packet.ack >> 8) & 3), packet.ack & 0xff, count],
    framing === '0.7' ? token : [],
    payload,
  );
}

export function writePacket(packet: Packet, framing: Framing): Uint8Array {
  const bytes =
    packet.kind === 'connectionless' ? connectionlessBytes(packet, framing) : connectedBytes(packet, framing);
  if (bytes.length > MAX_PACKET_BYTES) throw new WireError('The packet is too large.');
  return bytes;
}

/** The result may be a view into `bytes`. */
export function readPacket(bytes: Uint8Array, framing: Framing): Packet {
  const is07 = framing === '0.7';
  const layout = is07 ? LAYOUT_07 : LAYOUT_06;
  const [flags, ackLow, count] = bytes;
  const header = flags & CONNECTIONLESS ? layout.connectionlessHeader : layout.header;
  if (bytes.length > MAX_PACKET_BYTES) throw new WireError('The packet is too large.');
  if (bytes.length < header) throw new WireError('The packet is shorter than its header.');
  let payload = bytes.subarray(header);
  if (flags & CONNECTIONLESS) {
    const [token, senderToken] = is07 ? [readToken(bytes, 1), readToken(bytes, 5)] : [NO_TOKEN, NO_TOKEN];
    return { kind: 'connectionless', token, senderToken, data: payload };
  }
  if (flags & layout.compressed) payload = huffmanDecode(payload, MAX_PACKET_BYTES);
  let token = is07 ? readToken(bytes, 3) : NO_TOKEN;
  if (framing === 'ddnet')
    [token, payload] = [readToken(payload, payload.length - 4), payload.subarray(0, -4)];
  const ack = ((flags & 3) << 8) | ackLow;
  if (!(flags & layout.control))
    return {
      kind: 'chunks',
      ack,
      token,
      asksResend: (flags & layout.resend) !== 0,
      chunks: readChunks(payload, count, framing),
    };
  if (payload.length === 0) throw new WireError('A control packet is empty.');
  return { kind: 'control', ack, token, control: payload[0], data: payload.subarray(1) };
}
