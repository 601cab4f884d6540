import { crc32 } from 'node:zlib';
import { ChunkType } from '../replay/demoChunks.ts';
import { SHA_BLOCK_ID } from '../replay/demoFile.ts';
import { huffmanEncode } from '../wire/huffman.ts';
import { packMessage, type Message } from '../wire/message.ts';
import { packInts } from '../wire/packer.ts';
import { createDelta, writeFullSnapshot, type Protocol, type Snapshot } from '../wire/snapshot.ts';

export interface Moment {
  readonly tick: number;
  readonly snapshot: Snapshot;
  readonly messages?: readonly Message[];
}

export interface DemoOptions {
  readonly version?: number;
  readonly protocol?: Protocol;
  readonly mapName?: string;
  readonly mapBytes?: Uint8Array;
  /** In hex. Only version 6 can hold it. */
  readonly mapSha256?: string;
  readonly markerTicks?: readonly number[];
  readonly keyframeTicks?: number;
  /** Changes a chunk's numbers before they are compressed. */
  readonly spoil?: (ints: Int32Array) => Int32Array;
}

function headerOf(options: DemoOptions, lengthSeconds: number): Uint8Array[] {
  const { version = 6, protocol = '0.6', mapBytes = new Uint8Array(), markerTicks = [] } = options;
  const header = Buffer.alloc(436);
  header.write('TWDEMO');
  header[7] = version;
  header.write(`${protocol} generated`, 8);
  header.write(options.mapName ?? 'generated', 72, 63);
  header.writeUInt32BE(mapBytes.length, 136);
  header.writeUInt32BE(crc32(mapBytes), 140);
  header.write('server', 144);
  header.writeInt32BE(lengthSeconds, 152);
  [markerTicks.length, ...markerTicks].forEach((value, slot) => header.writeInt32BE(value, 176 + slot * 4));
  const shaBlock = Buffer.from(options.mapSha256 ? SHA_BLOCK_ID + options.mapSha256 : '', 'hex');
  return [header.subarray(0, version >= 4 ? 436 : 176), shaBlock, mapBytes];
}

function tickMarker(version: number, tick: number, step: number, isKeyframe: boolean): Uint8Array {
  if (!isKeyframe && step <= (version >= 5 ? 31 : 63))
    return Uint8Array.of((version >= 5 ? 0xa0 : 0x80) | step);
  return Uint8Array.of(isKeyframe ? 0xc0 : 0x80, tick >> 24, tick >> 16, tick >> 8, tick);
}

function messageInts(message: Message): Int32Array {
  const bytes = packMessage(message);
  const ints = new Int32Array(Math.ceil(bytes.length / 4));
  bytes.forEach((byte, at) => (ints[at >> 2] |= byte << (8 * (at & 3))));
  return ints;
}

export function writeDemo(moments: Iterable<Moment>, options: DemoOptions = {}): Uint8Array<ArrayBuffer> {
  const { version = 6, protocol = '0.6', keyframeTicks = 250, spoil = (ints) => ints } = options;
  const parts: Uint8Array[] = [];
  const addChunk = (type: number, ints: Int32Array): void => {
    const body = huffmanEncode(packInts(spoil(ints)));
    const size = body.length;
    const [first, ...rest] = size < 30 ? [size] : size < 256 ? [30, size] : [31, size, size >> 8];
    parts.push(Uint8Array.of((type << 5) | first, ...rest), body);
  };
  let previous: Moment | undefined;
  let [firstTick, keyframeTick] = [Infinity, -Infinity];
  for (const moment of moments) {
    const { tick, snapshot, messages = [] } = moment;
    const isKeyframe = tick - keyframeTick >= keyframeTicks;
    parts.push(tickMarker(version, tick, tick - (previous?.tick ?? 0), isKeyframe));
    if (!previous || isKeyframe) {
      addChunk(ChunkType.snapshot, writeFullSnapshot(snapshot));
      keyframeTick = tick;
    } else {
      const delta = createDelta(previous.snapshot, snapshot, protocol);
      if (delta.some((value) => value !== 0)) addChunk(ChunkType.delta, delta);
    }
    for (const message of messages) addChunk(ChunkType.message, messageInts(message));
    [previous, firstTick] = [moment, Math.min(firstTick, tick)];
  }
  const lengthSeconds = previous ? Math.floor((previous.tick - firstTick) / 50) : 0;
  return new Uint8Array(Buffer.concat([...headerOf(options, lengthSeconds), ...parts]));
}
