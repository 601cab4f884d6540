import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { TileGrid } from '../model/tileGrid.ts';
import { Activity } from './activity.ts';
import { DemoError, type Demo, type DemoBlob } from './demoFile.ts';
import { DemoFrames, demoFrames, type DemoFrame } from './demoFrames.ts';
import type { DemoSummary } from './demoSummary.ts';
import { stretchOf, type SeekPoint, type Stretch } from './stretch.ts';
import type { GameEvent, Player, World } from './world.ts';
import { WorldReader } from './worldReader.ts';

export interface SummaryOptions {
  /** The game layer of the demo's map. Without it, tees stay where the server last sent them. */
  readonly gameGrid?: TileGrid;
  readonly onProgress?: (fraction: number) => void;
}

/** The games write a keyframe every 250 ticks or so. */
const MAX_STRETCH_WORLDS = 2000;

/** Far more than hours of a full server bring, so that a made-up demo cannot fill the memory. */
export const SUMMARY_LIMITS = { events: 200_000, characters: 2 ** 24, players: 10_000 } as const;

/** Keeps events until a limit is reached, and counts the rest. */
class EventList {
  readonly kept: GameEvent[] = [];
  omittedCount = 0;
  private characters = 0;

  add(event: GameEvent): void {
    if (event.type === 'chat') this.characters += event.name.length + event.text.length;
    else this.characters += event.killerName.length + event.victimName.length;
    if (this.kept.length < SUMMARY_LIMITS.events && this.characters <= SUMMARY_LIMITS.characters)
      this.kept.push(event);
    else this.omittedCount++;
  }
}

function mergedEvents(reader: WorldReader, { messages }: DemoFrame): GameEvent[] {
  const events = messages.flatMap((message) => reader.takeMessage(message) ?? []);
  return [...new Map(events.map((event) => [JSON.stringify(event), event])).values()];
}

/** One pass over the recording, which holds one block of the file and one tick at a time. */
export async function summariseDemo(
  demo: Demo,
  { gameGrid, onProgress }: SummaryOptions = {},
): Promise<DemoSummary> {
  const { file, header, mapBytes } = demo;
  const [frames, reader, activity] = [
    demoFrames(demo),
    new WorldReader(header.protocol, gameGrid),
    new Activity(),
  ];
  const keyframes: SeekPoint[] = [];
  const events = new EventList();
  // A slot that is taken by someone else gives a second player of that id.
  const players = new Map<string, Player>();
  const seen = new WeakSet<Player>();
  let lastTick = 0;
  for await (const frame of frames) {
    const { tick, offsetBytes } = frame;
    const world = reader.worldOf(frame.snapshot, tick);
    const happened = mergedEvents(reader, frame);
    for (const event of happened) events.add(event);
    activity.take(world, happened);
    for (const player of world.players) {
      if (!seen.has(player) && players.size < SUMMARY_LIMITS.players)
        players.set(`${player.id} ${player.name}`, player);
      seen.add(player);
    }
    if (frame.isKeyframe) {
      keyframes.push({ tick, offsetBytes, tuning: reader.tuning });
      onProgress?.(offsetBytes / file.size);
    }
    lastTick = tick;
  }
  if (keyframes.length === 0)
    throw new DemoError(
      `This demo ${frames.isCutShort ? 'is damaged or cut short before' : 'ends before'} its first moment of play.`,
    );
  const firstTick = keyframes[0].tick;
  return {
    protocol: header.protocol,
    version: header.version,
    mapName: header.mapName,
    mapCrc: header.mapCrc,
    mapSha256: mapBytes ? bytesToHex(sha256(mapBytes)) : header.mapSha256,
    firstTick,
    lastTick,
    isCutShort: frames.isCutShort,
    markerTicks: header.markerTicks.filter((tick) => tick >= firstTick && tick <= lastTick),
    keyframes,
    players: [...players.values()].sort((a, b) => a.id - b.id),
    events: events.kept,
    omittedEventCount: events.omittedCount,
    trails: activity.trails(),
    heat: activity.heat,
  };
}

function readerAt({ protocol, from }: Stretch, gameGrid: TileGrid | undefined): WorldReader {
  const reader = new WorldReader(protocol, gameGrid);
  reader.tuning = from.tuning ?? [];
  return reader;
}

/** The worlds of a stretch, both ends included. One far longer than the games write is thinned. */
export async function readStretch(file: DemoBlob, stretch: Stretch, gameGrid?: TileGrid): Promise<World[]> {
  const { from, untilTick } = stretch;
  const reader = readerAt(stretch, gameGrid);
  let worlds: World[] = [];
  let [count, stride] = [0, 1];
  for await (const { tick, snapshot, messages } of new DemoFrames(file, stretch, from)) {
    if (count++ % stride === 0 || tick >= untilTick) worlds.push(reader.worldOf(snapshot, tick));
    if (tick >= untilTick) break;
    for (const message of messages) reader.takeMessage(message);
    if (worlds.length < MAX_STRETCH_WORLDS) continue;
    [worlds, stride] = [worlds.filter((_, index) => index % 2 === 0), stride * 2];
  }
  return worlds;
}

/** Between two snapshots, the earlier one is simulated up to the tick. */
export async function demoWorldAt(
  file: DemoBlob,
  summary: DemoSummary,
  tick: number,
  gameGrid?: TileGrid,
): Promise<World> {
  const { firstTick, lastTick, keyframes } = summary;
  if (!(tick >= firstTick && tick <= lastTick))
    throw new DemoError(`This demo runs from tick ${firstTick} to ${lastTick}, so it has no tick ${tick}.`);
  const stretch = stretchOf(
    summary,
    keyframes.findLastIndex((keyframe) => keyframe.tick <= tick),
  );
  const reader = readerAt(stretch, gameGrid);
  let latest: DemoFrame | undefined;
  for await (const frame of new DemoFrames(file, stretch, stretch.from)) {
    if (frame.tick > tick) break;
    for (const message of latest?.messages ?? []) reader.takeMessage(message);
    latest = frame;
  }
  if (!latest) throw new DemoError('This demo has changed since it was opened.');
  return reader.worldOf(latest.snapshot, tick);
}
