import type { HocuspocusProvider } from '@hocuspocus/provider';
import type { Doc } from 'yjs';
import { createStore } from 'zustand/vanilla';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { MapDocument } from '../../model/document.ts';
import type { Lines } from '../../room/lines.ts';
import type { Role } from '../../room/protocol.ts';

export type Awareness = NonNullable<HocuspocusProvider['awareness']>;

/** Ids of awareness states. */
export type AwarenessChanges = Readonly<Record<'added' | 'updated' | 'removed', readonly number[]>>;

export interface Person {
  /** The same in every room that this browser joins. */
  readonly id: string;
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color: string;
}

/** `refused` is for good: the link was revoked, or the room is gone. */
export type RoomStatus = 'connecting' | 'online' | 'offline' | 'refused';

/** Replaced whenever a field changes. `notes` and `awareness` stay the same objects while the tab is open. */
export interface Room {
  readonly id: string;
  readonly role: Role;
  readonly me: Person;
  readonly status: RoomStatus;
  /** Kept in the browser and on the host. The host takes no changes to it through a viewing link. */
  readonly notes: Doc;
  /** Its local state has the field `person`, a `Person`. Other features add their own fields. */
  readonly awareness: Awareness;
  /** The lasting names of the game layer's columns and rows, in a map that the tab has shown. */
  readonly gameLinesOf: (map: MapDocument) => Lines | undefined;
}

/** Null for a map that is edited alone. */
export const roomStore = perTab<{ room: Room | null }>(() => ({ room: null }));

/** Counts changes to the room of any tab, also of one that is not the active one, and of one that has closed. */
export const roomChanges = createStore<number>(() => 0);

export const roomOf = (tab: MapTab): Room | null => roomStore.stateIn(tab).room;

export function setRoom(tab: MapTab, room: Room | null): void {
  roomStore.setStateIn(tab, { room });
  roomChanges.setState((count) => count + 1, true);
}
