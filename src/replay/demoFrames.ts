import { unpackMessage, type Message } from '../wire/message.ts';
import { WireError } from '../wire/packer.ts';
import { applyDelta, readFullSnapshot, type Protocol, type Snapshot } from '../wire/snapshot.ts';
import { ChunkType, intsOfChunk, readChunks } from './demoChunks.ts';
import type { Demo, DemoBlob } from './demoFile.ts';
import type { Keyframe } from './demoSummary.ts';
import { TICKS_PER_SECOND } from './world.ts';

/** One recorded tick. */
export interface DemoFrame extends Keyframe {
  /** Whether reading can start here. The first frame always is one. */
  readonly isKeyframe: boolean;
  readonly snapshot: Snapshot;
  /** As recorded: a server writes one copy for each recipient. */
  readonly messages: readonly Message[];
}

export interface DemoFormat {
  readonly version: number;
  readonly protocol: Protocol;
}

/** A keyframe, or the start of the recording with the length that the header promises. */
interface Start {
  readonly offsetBytes: number;
  readonly tick?: number;
  readonly lengthSeconds?: number;
}

/** The header's length is in whole seconds. */
const LENGTH_SLACK_SECONDS = 2;
const MAX_MESSAGES_PER_TICK = 2 ** 16;

function messagesIn(body: Uint8Array): Message[] {
  try {
    const ints = intsOfChunk(body);
    const bytes = new Uint8Array(ints.length * 4);
    for (let at = 0; at < bytes.length; at++) bytes[at] = ints[at >> 2] >> (8 * (at & 3));
    return [unpackMessage(bytes)];
  } catch (error) {
    // Nothing later builds on a message, so the recording can go on without it.
    if (error instanceof WireError) return [];
    throw error;
  }
}

/** The frames of a recording, in order of tick, up to its end or to where it is cut or damaged. */
export class DemoFrames implements AsyncIterable<DemoFrame> {
  /** Known once the last frame has been taken. */
  isCutShort = false;
  private readonly file: DemoBlob;
  private readonly format: DemoFormat;
  private readonly start: Start;

  constructor(file: DemoBlob, format: DemoFormat, start: Start) {
    this.file = file;
    this.format = format;
    this.start = start;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<DemoFrame> {
    const { file, format, start } = this;
    let marker: (Keyframe & { isKeyframe: boolean }) | undefined;
    let snapshot: Snapshot | undefined;
    let messages: Message[] = [];
    let [isFirst, isFull, isFresh] = [true, false, false];
    let firstTick: number | undefined;
    let readBytes = start.offsetBytes;
    const frame = (): DemoFrame | undefined =>
      marker &&
      snapshot && { ...marker, isKeyframe: isFirst || (marker.isKeyframe && isFull), snapshot, messages };
    try {
      for await (const chunks of readChunks(file, format.version, start.offsetBytes))
        for (const chunk of chunks) {
          if (chunk.type === 'tick') {
            const stated = chunk.ticks + (chunk.isRelative ? (marker?.tick ?? 0) : 0);
            const tick = marker ? stated : (start.tick ?? stated);
            if (tick < (marker?.tick ?? 0)) throw new WireError('The ticks run backwards.');
            firstTick ??= tick;
            if (tick !== marker?.tick) {
              const finished = frame();
              if (finished) {
                yield finished;
                [messages, isFirst] = [[], false];
              }
              marker = { tick, offsetBytes: chunk.offsetBytes, isKeyframe: chunk.isKeyframe };
              [isFull, isFresh] = [false, false];
            }
          } else if (chunk.type === ChunkType.message) {
            if (messages.length < MAX_MESSAGES_PER_TICK) messages.push(...messagesIn(chunk.body));
          } else if (chunk.type === ChunkType.snapshot && marker) {
            snapshot = readFullSnapshot(intsOfChunk(chunk.body));
            [isFull, isFresh] = [true, true];
          } else if (chunk.type === ChunkType.delta && snapshot) {
            snapshot = applyDelta(snapshot, intsOfChunk(chunk.body), format.protocol);
            isFresh = true;
          }
          readBytes = chunk.endBytes;
        }
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
    }
    const readSeconds = ((marker?.tick ?? 0) - (firstTick ?? 0)) / TICKS_PER_SECOND;
    this.isCutShort =
      readBytes < file.size || readSeconds + LENGTH_SLACK_SECONDS < (start.lengthSeconds ?? 0);
    // A tick whose snapshot was lost would show the one before it.
    const last = frame();
    if (last && (isFresh || !this.isCutShort || messages.length > 0)) yield last;
  }
}

export function demoFrames({ file, header }: Demo): DemoFrames {
  return new DemoFrames(file, header, {
    offsetBytes: header.chunksOffsetBytes,
    lengthSeconds: header.lengthSeconds,
  });
}
