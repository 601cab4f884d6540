import { EMPTY_HISTORY, stateId, travelTo } from '../../edit/history.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { mapFileName } from '../../editor/files/mapFiles.ts';
import { dialogStore, openDialog } from '../../editor/shell/dialogs.ts';
import { isCancellation, messageOf, notify } from '../../editor/shell/notices.ts';
import { runTask, type TaskControls } from '../../editor/shell/tasks.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { finishGesture } from '../../editor/tabs/editing.ts';
import {
  NEVER_SAVED_ID,
  activateTab,
  findTab,
  isUnsaved,
  newTab,
  openTab,
  tabStore,
  updateTab,
  type MapTab,
  type TreeId,
} from '../../editor/tabs/tabs.ts';
import { showLinkedView, type LinkedView } from '../../editor/view/links.ts';
import { changeBetween, isEmptyChange } from '../../model/change.ts';
import { groupsInOrder, type MapDocument } from '../../model/document.ts';
import type { GroupId } from '../../model/ids.ts';
import { sha256Of } from '../../room/index.ts';
import { ROOM_LIMITS, type Role } from '../../room/protocol.ts';
import { getBlob, hostInfo, makeRoom, putBlob, removeRoom, replaceLink, roomInfo } from './hostRequests.ts';
import { meStore } from './me.ts';
import { membership, type Membership } from './membership.ts';
import { READ_ONLY } from './readOnly.ts';
import { shareUrls, type ShareUrls, type Ticket } from './roomLinks.ts';
import { RoomSession } from './roomSession.ts';
import { sessionStore } from './sessionState.ts';

function openTabOf(tabId: string): MapTab {
  const tab = findTab(tabId);
  if (!tab) throw new Error('The map was closed.');
  return tab;
}

/** The map's history starts again, as its steps mean nothing on the other side of entering or leaving a room. */
const newHistory = (tab: MapTab): Partial<MapTab> => ({
  history: EMPTY_HISTORY,
  savedStateId: isUnsaved(tab) ? NEVER_SAVED_ID : stateId(EMPTY_HISTORY),
});

/** A map that is written and read again has new ids, in the same order. */
function treeStateOn(base: MapDocument, tab: MapTab): Partial<MapTab> {
  const idsOf = (map: MapDocument): TreeId[] =>
    groupsInOrder(map).flatMap(({ id, layerIds }) => [id, ...layerIds]);
  const [before, after] = [idsOf(tab.map), idsOf(base)];
  const moved = (ids: Iterable<TreeId>): TreeId[] =>
    [...ids].flatMap((id) => after[before.indexOf(id)] ?? []);
  return {
    selectedIds: moved(tab.selectedIds),
    hiddenIds: new Set(moved(tab.hiddenIds)),
    collapsedIds: new Set(moved(tab.collapsedIds) as GroupId[]),
    soloId: tab.soloId && moved([tab.soloId])[0],
  };
}

async function makeRoomFor(tab: MapTab, key: string, controls: TaskControls): Promise<void> {
  const files = fileServices.get();
  await hostInfo();
  const losses = await files.lossesOnSaving(tab.map);
  if (losses.length > 0)
    throw new Error(
      `Part of ${tab.name} is damaged. Use File › Repair a copy, and share that. ${losses.join(' ')}`,
    );
  const bytes = await files.writeMap(tab.map, controls);
  const { map: base } = await files.readMap(new Blob([bytes]), controls);
  const hash = sha256Of(bytes);
  const name = tab.name.slice(0, ROOM_LIMITS.nameLength);
  const { id, ownerToken, links } = await makeRoom({ name, base: hash }, key, controls.signal);
  const member: Membership = { id, token: ownerToken, role: 'edit', links };
  try {
    await putBlob(member, hash, bytes, controls.signal);
    const now = openTabOf(tab.id);
    const session = await RoomSession.open(member, base);
    // The address of its file would take the place of the room's in the address bar.
    updateTab({ map: base, url: undefined, ...newHistory(now), ...treeStateOn(base, now) }, tab.id);
    session.attach(tab.id);
  } catch (error) {
    await removeRoom(member).catch(() => undefined);
    throw error;
  }
}

const arrivals = new Map<string, Promise<unknown>>();

/** Resolves once the host has stored the map. A map that is shared already keeps its room. */
export async function shareMap(tabId: string, key: string): Promise<ShareUrls> {
  if (isEmbedded()) throw new Error('This page shows the map read-only.');
  finishGesture(openTabOf(tabId));
  const tab = openTabOf(tabId);
  if (!tab.shared) {
    updateTab({ shared: { refusal: 'The map is being shared. Edit it again in a moment.' } }, tabId);
    const making = runTask(`Sharing ${tab.name}`, (controls) => makeRoomFor(tab, key, controls));
    arrivals.set(tabId, making);
    making.catch(() => updateTab({ shared: undefined }, tabId));
  }
  await arrivals.get(tabId);
  const member = membership.in(tab);
  if (!member?.links) throw new Error('This map is in a room already. Only whoever shared it has its links.');
  const connection = sessionStore.stateIn(tab).session?.connection;
  await connection?.until(() => connection.status === 'online' && connection.isStored);
  return shareUrls(location.href, member.id, member.links);
}

/** Resolves with the new tab's id. */
async function enter(ticket: Ticket, controls: TaskControls): Promise<string> {
  const { name, role, base, links } = await roomInfo(ticket, controls.signal);
  const file = new Blob([await getBlob(ticket, base, controls.signal)]);
  const { map, warnings } = await fileServices.get().readMap(file, controls);
  const session = await RoomSession.open({ ...ticket, role, links }, map);
  controls.signal.addEventListener('abort', () => session.close());
  try {
    controls.signal.throwIfAborted();
    await session.whenCurrent();
  } catch (error) {
    session.close();
    controls.signal.throwIfAborted();
    throw error;
  }
  const tab = openTab(newTab(session.log.map, mapFileName(name), { warnings, opening: true }));
  session.attach(tab.id);
  return tab.id;
}

async function welcome(tabId: string, view: LinkedView): Promise<void> {
  showLinkedView(view);
  if (!meStore.getState().name && !isEmbedded() && !dialogStore.getState().dialogId) openDialog('yourName');
  // The renderer reports its own failures, and the map can be edited and saved without it.
  await fileServices
    .get()
    .whenDrawn()
    .catch(() => undefined);
  updateTab({ opening: false }, tabId);
}

/** Makes the room's map the active one. */
export async function joinRoom(ticket: Ticket, view: LinkedView): Promise<void> {
  const open = tabStore.getState().tabs.find((tab) => membership.in(tab)?.token === ticket.token);
  if (open) {
    activateTab(open.id);
    return showLinkedView(view);
  }
  try {
    await welcome(await runTask('Joining the shared map', (controls) => enter(ticket, controls)), view);
  } catch (error) {
    if (isCancellation(error)) return;
    const action = { label: 'Try again', run: () => joinRoom(ticket, view) };
    notify('error', `Cannot open the shared map. ${messageOf(error)}`, {
      key: 'join',
      lasting: true,
      action,
    });
  }
}

async function resume(tabId: string, member: Membership): Promise<void> {
  const { source } = openTabOf(tabId).map;
  if (!source) throw new Error('Its file is missing.');
  const session = await RoomSession.open(member, { ...source.content, source });
  try {
    const reopened = travelTo(openTabOf(tabId), 0).map;
    // With its copy of the log gone, the map would go back to the room's start until the host is heard.
    if (session.log.isEmpty && !isEmptyChange(changeBetween(source.content, reopened))) {
      const refusal = 'This browser has lost its copy of the room, so the map waits for the host.';
      updateTab({ shared: { refusal } }, tabId);
      await session.whenCurrent(true);
    }
    finishGesture(openTabOf(tabId));
    const tab = openTabOf(tabId);
    const before = travelTo(tab, 0).map;
    if (!READ_ONLY[member.role] && tab.history.position > 0)
      session.log.add('Edits while reopening', before, tab.map);
    updateTab(newHistory(tab), tabId);
    session.attach(tabId);
  } catch (error) {
    session.close();
    throw error;
  }
}

export function resumeRoom(tabId: string, member: Membership): Promise<void> {
  const resuming = resume(tabId, member).catch((error: unknown) => {
    const tab = findTab(tabId);
    if (!tab) return;
    leaveRoom(tab);
    notify('warning', `${tab.name} is no longer shared, and is now your own copy. ${messageOf(error)}`, {
      tabId,
      lasting: true,
    });
  });
  arrivals.set(tabId, resuming);
  return resuming;
}

/** The map stays open as it is, to be edited alone. */
export function leaveRoom(tab: MapTab): void {
  sessionStore.stateIn(tab).session?.close();
  updateTab({ shared: undefined, history: EMPTY_HISTORY, savedStateId: NEVER_SAVED_ID }, tab.id);
  membership.setIn(tab, undefined);
}

export async function endRoom(tab: MapTab, member: Membership): Promise<void> {
  const { session } = sessionStore.stateIn(tab);
  await removeRoom(member);
  leaveRoom(tab);
  await session?.copy.erase();
}

/** Whoever used the link is shut out, and a new link takes its place. */
export async function revokeLink(tab: MapTab, member: Membership, role: Role): Promise<void> {
  membership.setIn(tab, { ...member, links: await replaceLink(member, role) });
}
