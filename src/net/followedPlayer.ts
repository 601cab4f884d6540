import { SPECTATOR_TEAM } from '../replay/world.ts';
import type { GameMessage } from '../wire/gameMessages.ts';

const MAX_CLIENTS = 128;

/** Teeworlds 0.7 sends a spectator only what is near its camera, so the camera stays on whoever has played longest. */
export class FollowedPlayer {
  readonly #playing = new Set<number>();

  get id(): number | undefined {
    return this.#playing.values().next().value;
  }

  take(message: GameMessage | undefined): void {
    if (message?.type === 'drop') this.#playing.delete(message.clientId);
    if (message?.type !== 'clientInfo' && message?.type !== 'team') return;
    if (message.team === SPECTATOR_TEAM) this.#playing.delete(message.clientId);
    else if (this.#playing.size < MAX_CLIENTS) this.#playing.add(message.clientId);
  }
}
