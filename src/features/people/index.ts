import type { Feature } from '../../editor/feature.ts';
import { roomOf, roomStore, type Awareness } from '../rooms/roomState.ts';
import { peopleOverlays } from './peopleOverlays.ts';
import { receivePresence } from './receiving.ts';
import { sendPresence } from './sending.ts';
import { keepTeesShown } from './tees.ts';
import { People } from './ui/People.tsx';
import { stopFollowing } from './following.ts';

/** One is present in the room of the active map, and away in those of the others. */
function attendActiveRoom(): void {
  let attended: Awareness | undefined;
  let stops: (() => void)[] = [];
  const attend = (): void => {
    const awareness = roomStore.getState().room?.awareness;
    if (awareness === attended) return;
    stops.forEach((stop) => stop());
    attended = awareness;
    stops = awareness ? [stopFollowing, sendPresence(awareness), receivePresence(awareness)] : [];
  };
  roomStore.subscribe(attend);
  attend();
}

/** Who else is in a room, and what they are doing. */
export const people: Feature = {
  id: 'people',
  manual: { 'rooms#following': ['tool:followPerson'] },
  overlays: peopleOverlays,
  parts: [{ slot: 'topBar', Content: People, shows: (tab) => roomOf(tab) !== null, stores: [roomStore] }],
  start() {
    keepTeesShown();
    attendActiveRoom();
  },
};
