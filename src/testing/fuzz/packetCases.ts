import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { readInfoReply } from '../../net/infoReply.ts';
import { MapDownload } from '../../net/mapDownload.ts';
import { SYSTEM_IDS } from '../../net/messageIds.ts';
import { ReliableChannel } from '../../net/reliableChannel.ts';
import { SnapshotReceiver } from '../../net/snapshotReceiver.ts';
import { WorldReader } from '../../replay/worldReader.ts';
import type { Framing } from '../../wire/chunk.ts';
import { packMessage, unpackMessage, type Message } from '../../wire/message.ts';
import { Packer, packInts, Unpacker, WireError } from '../../wire/packer.ts';
import { joinBytes, NO_TOKEN, readPacket, writePacket } from '../../wire/packet.ts';
import { createDelta, EMPTY_SNAPSHOT, snapshotChecksum, type Protocol } from '../../wire/snapshot.ts';
import { generatedGame } from '../generatedGame.ts';
import { expectFinite } from './finite.ts';
import { mutateBytes, pick, randomFor, spoilt, type Random } from './mutate.ts';

export type PacketOutcome = 'all read' | 'some dropped' | 'map refused';

const MAP = Uint8Array.from({ length: 300 }, (_, index) => index * 7);

/** What a server says from announcing its map to the third second of play, with some numbers spoilt. */
function serverMessages(random: Random, protocol: Protocol): Message[] {
  const ids = SYSTEM_IDS[protocol];
  const ints = (...values: number[]): Uint8Array =>
    packInts(values.map((value) => (random(400) === 0 ? spoilt(random, value) : value)));
  const system = (id: number, ...parts: Uint8Array[]): Message => ({
    id,
    isSystem: true,
    body: joinBytes(...parts),
  });
  const [name, crc] = [new Packer().string('dm1').finish(), crc32(MAP) | 0];
  const sha256 = createHash('sha256').update(MAP).digest();
  const download =
    protocol === '0.7'
      ? [system(ids.mapChange, name, ints(crc, MAP.length, 1, 1384), sha256), system(ids.mapData, MAP)]
      : [
          system(ids.mapChange, name, ints(crc, MAP.length)),
          system(ids.mapData, ints(1, crc, 0, MAP.length), MAP),
        ];
  let [base, baseTick] = [EMPTY_SNAPSHOT, -1];
  const moments = [...generatedGame(protocol, 2, 2)].filter((_, index) => index % 10 === 0);
  return download.concat(
    moments.flatMap(({ tick, snapshot, messages = [] }) => {
      const delta = ints(...createDelta(base, snapshot, protocol));
      const [age, checksum] = [tick - baseTick, snapshotChecksum(snapshot)];
      [base, baseTick] = [snapshot, tick];
      const forms =
        random(2) === 0
          ? [system(ids.snapshotSingle, ints(tick, age, checksum, delta.length), delta)]
          : [delta.subarray(0, 9), delta.subarray(9)].map((part, index) =>
              system(ids.snapshotPart, ints(tick, age, 2, index, checksum, part.length), part),
            );
      return [...forms, ...messages];
    }),
  );
}

function infoData(protocol: Protocol): Uint8Array {
  const fields =
    protocol === '0.7'
      ? [7, '0.7.5', 'Name', '', 'dm1', 'DM', 0, 0, 1, 8, 1, 8, 'tee', 'clan', -1, 3, 0]
      : [
          '7',
          '0.6.4',
          'Name',
          'dm1',
          '0',
          '0',
          'DM',
          '0',
          '1',
          '8',
          '1',
          '8',
          '',
          'tee',
          'clan',
          '-1',
          '3',
          '1',
          '',
        ];
  const packer = new Packer().raw(
    Buffer.from(`\xff\xff\xff\xff${protocol === '0.7' ? 'inf3' : 'iext'}`, 'latin1'),
  );
  for (const field of fields)
    if (typeof field === 'string') packer.string(field);
    else packer.int(field);
  return packer.finish();
}

function spoiltPackets(random: Random, framing: Framing, protocol: Protocol): Uint8Array[] {
  const sometimes = (bytes: Uint8Array): Uint8Array =>
    random(25) === 0 ? mutateBytes(random, bytes) : bytes;
  const token = NO_TOKEN;
  const info = writePacket(
    { kind: 'connectionless', token, senderToken: token, data: infoData(protocol) },
    framing,
  );
  const connected = serverMessages(random, protocol).map((message, index) => {
    const data = sometimes(packMessage(message)).subarray(0, 1000);
    const chunks = [{ sequence: index < 2 ? index + 1 : null, resent: false, data }];
    return writePacket({ kind: 'chunks', ack: 0, token, asksResend: false, chunks }, framing);
  });
  return [random(3) === 0 ? mutateBytes(random, info) : info, ...connected.map(sometimes)];
}

/** The client's readers, joined as in `GameClient` but with no socket and no clock. */
function packetReader(framing: Framing, protocol: Protocol): (bytes: Uint8Array) => void {
  const ids = SYSTEM_IDS[protocol];
  const [channel, snapshots] = [new ReliableChannel(framing), new SnapshotReceiver(protocol)];
  const worlds = new WorldReader(protocol, undefined);
  const forms = {
    [ids.snapshotSingle]: 'single',
    [ids.snapshotPart]: 'part',
    [ids.snapshotEmpty]: 'empty',
  } as const;
  let download: MapDownload | undefined;
  const take = (message: Message): void => {
    const fields = new Unpacker(message.body);
    const form = typeof message.id === 'number' ? forms[message.id] : undefined;
    if (!message.isSystem) expectFinite(worlds.takeMessage(message) ?? null);
    else if (message.id === ids.mapChange) download = new MapDownload(fields, protocol);
    else if (message.id === ids.mapData && download?.take(fields) && download.isComplete) download.verified();
    else if (form) {
      const snapshot = snapshots.take(form, fields);
      if (snapshot) expectFinite(worlds.worldOf(snapshot, snapshots.newestTick));
      else if (snapshots.ackTick < 0 && form === 'single') throw new WireError('A snapshot was dropped.');
    }
  };
  return (bytes) => {
    const packet = readPacket(bytes, framing);
    if (packet.kind === 'connectionless') expectFinite(readInfoReply(packet.data, protocol));
    if (packet.kind === 'chunks') for (const data of channel.receive(packet)) take(unpackMessage(data));
  };
}

/** A spoilt packet is read with every number finite, or dropped with a `WireError`, or ends the map's download. */
export function runPacketCase(seed: number, caseIndex: number): PacketOutcome {
  const random = randomFor(seed, caseIndex);
  const framing = pick(random, ['0.6', 'ddnet', '0.7'] as const);
  const protocol = framing === '0.7' ? '0.7' : '0.6';
  const read = packetReader(framing, protocol);
  let outcome: PacketOutcome = 'all read';
  for (const bytes of spoiltPackets(random, framing, protocol)) {
    try {
      read(bytes);
    } catch (error) {
      if (error instanceof WireError) outcome = 'some dropped';
      else if (error instanceof Error && /^The (server|map that)/.test(error.message)) return 'map refused';
      else throw error;
    }
  }
  return outcome;
}
