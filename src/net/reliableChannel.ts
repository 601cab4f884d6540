import { chunkWireBytes, maxChunkBytes, SEQUENCE_COUNT, type Chunk, type Framing } from '../wire/chunk.ts';
import { MAX_PACKET_CHUNKS, MAX_PAYLOAD_BYTES, type ChunkPacket } from '../wire/packet.ts';

const RESEND_AFTER_MS = 300;
/** Each request makes the peer repeat all that is unacknowledged. */
const RESEND_REQUEST_GAP_MS = 25;
/** Chunks in flight, each way. Well under half the sequence numbers, so that old and new cannot be confused. */
const WINDOW = 256;
const MAX_WAITING_CHUNKS = 4096;

export type Outgoing = Pick<ChunkPacket, 'ack' | 'asksResend' | 'chunks'>;

interface Unacknowledged {
  readonly sequence: number;
  readonly data: Uint8Array;
  sentMs: number | null;
  /** The peer has asked for it since it was last sent. */
  isMissed: boolean;
}

const distance = (from: number, to: number): number => (to - from + SEQUENCE_COUNT) % SEQUENCE_COUNT;

/** Delivers vital messages once and in order over a lossy link. It has no socket and no clock. */
export class ReliableChannel {
  /** The newest vital chunk that was delivered. */
  ack = 0;
  readonly #maxMessageBytes: number;
  readonly #early = new Map<number, Uint8Array>();
  #sequence = 0;
  #unacknowledged: Unacknowledged[] = [];
  #unreliable: Chunk[] = [];
  #owesAck = false;
  #lastRequestMs = -Infinity;

  constructor(framing: Framing) {
    this.#maxMessageBytes = Math.min(maxChunkBytes(framing), MAX_PAYLOAD_BYTES - 3);
  }

  queue(data: Uint8Array, vital: boolean): void {
    if (data.length > this.#maxMessageBytes) throw new Error('The message is too long to send.');
    if (this.#unacknowledged.length >= MAX_WAITING_CHUNKS)
      throw new Error('The server does not take what is sent to it.');
    if (vital) {
      this.#sequence = (this.#sequence + 1) % SEQUENCE_COUNT;
      this.#unacknowledged.push({ sequence: this.#sequence, data, sentMs: null, isMissed: false });
    } else this.#unreliable.push({ sequence: null, resent: false, data });
  }

  acknowledge(ack: number): void {
    const oldest = this.#unacknowledged.at(0);
    const index = oldest ? distance(oldest.sequence, ack) : WINDOW;
    if (index < WINDOW && index < this.#unacknowledged.length) this.#unacknowledged.splice(0, index + 1);
  }

  /** The messages that this packet makes ready. */
  receive({ ack, asksResend, chunks }: Outgoing): Uint8Array[] {
    this.acknowledge(ack);
    if (asksResend) for (const waiting of this.#unacknowledged) waiting.isMissed = true;
    const messages: Uint8Array[] = [];
    for (const { sequence, data } of chunks) {
      if (sequence === null) {
        messages.push(data);
        continue;
      }
      this.#owesAck = true;
      const ahead = distance(this.ack, sequence);
      if (ahead >= 1 && ahead <= WINDOW) this.#early.set(sequence, data);
      for (let next; (next = this.#early.get((this.ack + 1) % SEQUENCE_COUNT));) {
        this.ack = (this.ack + 1) % SEQUENCE_COUNT;
        this.#early.delete(this.ack);
        messages.push(next);
      }
    }
    return messages;
  }

  /** The packets that are due. `suspectsLoss` asks for a resend although no gap shows, as when the last packet was lost. */
  flush(nowMs: number, suspectsLoss = false): Outgoing[] {
    const chunks: Chunk[] = [];
    for (const waiting of this.#unacknowledged.slice(0, WINDOW)) {
      const { sequence, data, sentMs, isMissed } = waiting;
      if (sentMs !== null && nowMs - sentMs < (isMissed ? RESEND_REQUEST_GAP_MS : RESEND_AFTER_MS)) continue;
      chunks.push({ sequence, resent: sentMs !== null, data });
      waiting.sentMs = nowMs;
      waiting.isMissed = false;
    }
    chunks.push(...this.#unreliable.splice(0));
    const asksResend =
      (suspectsLoss || this.#early.size > 0) && nowMs - this.#lastRequestMs >= RESEND_REQUEST_GAP_MS;
    if (asksResend) this.#lastRequestMs = nowMs;
    const isDue = chunks.length > 0 || asksResend || this.#owesAck;
    this.#owesAck = false;
    return isDue
      ? intoPackets(chunks).map((part, index) => ({
          ack: this.ack,
          asksResend: asksResend && index === 0,
          chunks: part,
        }))
      : [];
  }
}

function intoPackets(chunks: readonly Chunk[]): Chunk[][] {
  const packets: Chunk[][] = [[]];
  let bytes = 0;
  for (const chunk of chunks) {
    bytes += chunkWireBytes(chunk);
    const last = packets[packets.length - 1];
    if (bytes <= MAX_PAYLOAD_BYTES && last.length < MAX_PACKET_CHUNKS) last.push(chunk);
    else {
      packets.push([chunk]);
      bytes = chunkWireBytes(chunk);
    }
  }
  return packets;
}
