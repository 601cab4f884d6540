import { randomBytes } from 'node:crypto';
import { SKIN_PART_COUNT } from '../wire/gameMessages.ts';
import { packMessage } from '../wire/message.ts';
import { Packer } from '../wire/packer.ts';
import type { Protocol } from '../wire/snapshot.ts';
import { DDNET_IDS, GAME_IDS, SYSTEM_IDS } from './messageIds.ts';

type Field = number | string | Uint8Array;

/** DDNet shows an older client only 16 players, and one below 19000 only 64. */
const DDNET_VERSION = 19000;
const NO_COUNTRY = -1;
const WHOLE_MAP_WORLD = 1_000_000;
const INPUT_INTS = 10;
const FOLLOW_PLAYER_MODE = 1;

function pack(isSystem: boolean, id: number | string, fields: readonly Field[]): Uint8Array {
  const packer = new Packer();
  for (const field of fields) {
    if (typeof field === 'number') packer.int(field);
    else if (typeof field === 'string') packer.string(field);
    else packer.raw(field);
  }
  return packMessage({ id, isSystem, body: packer.finish() });
}

const system = (id: number | string, ...fields: Field[]): Uint8Array => pack(true, id, fields);
const game = (id: number | string, ...fields: Field[]): Uint8Array => pack(false, id, fields);
const zeros = (count: number): number[] => Array.from({ length: count }, () => 0);

/** Everything that the client says, in one protocol. */
export function clientMessages(protocol: Protocol) {
  const [ids, gameIds, is07] = [SYSTEM_IDS[protocol], GAME_IDS[protocol], protocol === '0.7'];
  const skin = is07
    ? ['standard', '', '', 'standard', 'standard', 'standard', ...zeros(2 * SKIN_PART_COUNT)]
    : ['default', ...zeros(3)];
  return {
    greeting: (password: string) =>
      is07
        ? [system(ids.info, '0.7 802f1be60a05665f', password, 0x0705)]
        : [
            system(DDNET_IDS.clientVersion, randomBytes(16), DDNET_VERSION, 'Teesmith'),
            system(ids.info, '0.6 626fce9a778df4d4', password),
          ],
    requestMapData: (index: number) => system(ids.requestMapData, ...(is07 ? [] : [index])),
    ready: () => system(ids.ready),
    startInfo: (name: string) => game(gameIds.startInfo, name, '', NO_COUNTRY, ...skin),
    enterGame: () => system(ids.enterGame),
    setTeam: (team: number) => game(gameIds.setTeam, team),
    showWholeMap: () => game(DDNET_IDS.showDistance, WHOLE_MAP_WORLD, WHOLE_MAP_WORLD),
    follow: (clientId: number) =>
      game(gameIds.setSpectatorMode, ...(is07 ? [FOLLOW_PLAYER_MODE] : []), clientId),
    /** Stands still, aims right, and acknowledges a snapshot. */
    input: (ackTick: number, tick: number) =>
      system(ids.input, ackTick, tick, 4 * INPUT_INTS, 0, 1, ...zeros(INPUT_INTS - 2), ...(is07 ? [0] : [])),
    rconLogin: (password: string) => system(ids.rconLogin, ...(is07 ? [password] : ['', password, 0])),
    rconCommand: (command: string) => system(ids.rconCommand, command),
  };
}

export type ClientMessages = ReturnType<typeof clientMessages>;
