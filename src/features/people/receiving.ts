import { inNextFrame } from '../../editor/view/frameLoop.ts';
import { ROOM_LIMITS } from '../../room/protocol.ts';
import type { Awareness, AwarenessChanges } from '../rooms/roomState.ts';
import { motionStore, peopleStore, type Other } from './peopleState.ts';
import { fieldsOf, readIdentity, readPresence, sendIntervalMs } from './presence.ts';
import { Trail } from './trail.ts';

/** Keeps the stores on the other people of a room, until the returned function is called. */
export function receivePresence(awareness: Awareness): () => void {
  const others = new Map<number, Other>();
  const trails = new Map<number, Trail>();
  const isFull = (): boolean => others.size >= ROOM_LIMITS.people - 1;
  let cancelFrame: (() => void) | undefined;

  function showFrame(): void {
    const nowMs = performance.now();
    motionStore.setState({ shown: new Map([...trails].map(([id, trail]) => [id, trail.at(nowMs)])) });
    if ([...trails.values()].some((trail) => trail.isMoving(nowMs))) showSoon();
  }

  function showSoon(): void {
    cancelFrame = inNextFrame('modes', showFrame);
  }

  function read(id: number): void {
    const state = awareness.getStates().get(id);
    if (state === undefined) {
      others.delete(id);
      trails.delete(id);
      return;
    }
    if (id === awareness.clientID || (isFull() && !others.has(id))) return;
    const fields = fieldsOf(state);
    const presence = readPresence(fields.presence);
    const activity = !presence ? 'away' : presence.tees.length > 0 ? 'playing' : 'here';
    const [known, other] = [others.get(id), { id, ...readIdentity(fields.person), activity } as const];
    if (JSON.stringify(known) !== JSON.stringify(other)) others.set(id, other);
    const [trail, { sentMs }, nowMs] = [trails.get(id), fieldsOf(fields.presence), performance.now()];
    if (!presence) trails.delete(id);
    else if (!trail) trails.set(id, new Trail(presence, nowMs));
    else
      trail.add(
        presence,
        Number.isFinite(sentMs) ? Number(sentMs) : 0,
        nowMs,
        sendIntervalMs(others.size + 1),
      );
  }

  function readAll(ids: readonly number[]): void {
    const theirs = ids.filter((id) => id !== awareness.clientID);
    if (theirs.length === 0) return;
    const wasFull = isFull();
    theirs.forEach(read);
    if (wasFull && !isFull()) [...awareness.getStates().keys()].filter((id) => !others.has(id)).forEach(read);
    const [before, now] = [peopleStore.getState().others, [...others.values()]];
    if (before.length !== now.length || now.some((other, at) => other !== before[at]))
      peopleStore.setState({ others: now });
    showSoon();
  }

  const onChange = ({ added, updated, removed }: AwarenessChanges): void =>
    readAll([...removed, ...added, ...updated]);
  awareness.on('change', onChange);
  readAll([...awareness.getStates().keys()]);
  return () => {
    awareness.off('change', onChange);
    cancelFrame?.();
    peopleStore.setState({ others: [] });
    motionStore.setState({ shown: new Map() });
  };
}
