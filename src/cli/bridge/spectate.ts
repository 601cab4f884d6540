import { readMap } from '../../mapfile/index.ts';
import { physicsGrid } from '../../model/document.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import type { GameClient } from '../../net/gameClient.ts';
import type { GameSource } from '../../replay/bridgeMessages.ts';
import { SPECTATOR_TEAM, type Player } from '../../replay/world.ts';
import { WorldReader } from '../../replay/worldReader.ts';
import type { Feed } from './feed.ts';

export const SPECTATOR_NAME = 'Teesmith';

const isSelf = ({ name, team }: Player): boolean => name === SPECTATOR_NAME && team === SPECTATOR_TEAM;

/** Players are still worth showing on a map that cannot be read here; the page reports what is wrong with it. */
function gameGridOf(bytes: Uint8Array): TileGrid | undefined {
  try {
    return physicsGrid(readMap(bytes).map, 'game');
  } catch {
    return undefined;
  }
}

/** Joins as a spectator and passes on what happens. */
export function spectate(client: GameClient, source: GameSource, feed: Feed): void {
  let reader = new WorldReader(client.protocol, undefined);
  client.on('map', ({ bytes }) => (reader = new WorldReader(client.protocol, gameGridOf(bytes))));
  client.on('snapshot', (snapshot, tick) => {
    if (!feed.hasPages) return;
    const world = reader.worldOf(snapshot, tick);
    feed.send({
      type: 'world',
      source,
      world: { ...world, players: world.players.filter((player) => !isSelf(player)) },
    });
  });
  client.on('message', (message) => {
    const event = reader.takeMessage(message);
    if (event) feed.send({ type: 'event', source, event });
  });
  client.join({ spectate: true });
}
