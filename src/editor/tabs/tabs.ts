import { createStore } from 'zustand/vanilla';
import { EMPTY_HISTORY, stateId, type History, type Timeline } from '../../edit/history.ts';
import type { Operation, Transaction } from '../../edit/transaction.ts';
import { layersInOrder, physicsLayer, type MapDocument } from '../../model/document.ts';
import { randomId, type GroupId, type LayerId } from '../../model/ids.ts';
import { EMPTY_REGION, type Region } from '../../model/region.ts';
import type { Component } from '../shell/component.ts';

export type TreeId = GroupId | LayerId;

export interface DiskFile {
  readonly handle: FileSystemFileHandle;
  /** As the file was when it was read or last written, to notice changes by other programs. */
  readonly modifiedMs: number;
  readonly sizeBytes: number;
}

/** A stroke or drag in progress. The tab's map shows it, and its history does not know of it yet. */
export interface OpenGesture {
  readonly id: symbol;
  readonly label: string;
  /** The map without the gesture. */
  readonly base: MapDocument;
  /** The selected tiles without the gesture. */
  readonly baseTiles: Region;
  readonly operations: readonly Operation[];
}

/** An edit that was asked for and is still being worked out. */
export interface ComingEdit {
  readonly label: string;
  readonly isFollowUp: boolean;
  /** The history's state when it was asked for, or when its turn came. */
  afterStateId: number;
  readonly cancel: () => void;
  /** Resolves once it is made, has failed or is cancelled. */
  readonly ended: Promise<unknown>;
}

export interface OwnEdit {
  readonly label: string;
  readonly before: Timeline;
  readonly after: Timeline;
  readonly moves?: Transaction['moves'];
}

/** For a map that others edit too. The tab's history then lists only the person's own steps. */
export interface SharedEditing {
  /** Why the map cannot be edited here, if it cannot. */
  readonly refusal?: string;
  /** Passes an edit on, and gives the map as it then is for everyone. If it throws, the edit was not made. */
  readonly publish?: (edit: OwnEdit) => MapDocument;
  /** Undoes or redoes own steps without touching the others' work, and gives the map that results. */
  readonly travel?: (history: History, position: number) => MapDocument;
  /** Throws while the map lacks something that a file of it must have. */
  readonly checkWhole?: () => void;
  /** Everyone's edits, shown in place of the list of undo steps. */
  readonly HistoryList?: Component;
}

/** No state of any history has this id, so a tab with it counts as unsaved until it is saved. */
export const NEVER_SAVED_ID = -1;

/** All that belongs to one open map. */
export interface MapTab extends Timeline {
  readonly id: string;
  /** The file name, with its extension. */
  readonly name: string;
  /** True from being read until the first frame is drawn. */
  readonly opening?: boolean;
  /** The address that the map was loaded from, if it was. */
  readonly url?: string;
  /** The file on disk that Save writes back to, where the browser allows that. */
  readonly file?: DiskFile;
  /** The map as it was last saved, if it has been. */
  readonly savedMap?: MapDocument;
  /** The history's state when the map was opened or last saved. */
  readonly savedStateId: number;
  /** What the reader found wrong with the file. */
  readonly warnings: readonly string[];
  /** The last one is the layer or group that tools act in. */
  readonly selectedIds: readonly TreeId[];
  readonly selectedTiles: Region;
  readonly hiddenIds: ReadonlySet<TreeId>;
  readonly soloId: TreeId | null;
  readonly collapsedIds: ReadonlySet<GroupId>;
  readonly gesture: OpenGesture | null;
  readonly comingEdits: readonly ComingEdit[];
  readonly shared?: SharedEditing;
  /** The camera and the features' state, kept by `perTab`. It changes in place, so a pan wakes no panel. */
  readonly states: Map<object, object>;
}

export interface TabState {
  readonly tabs: readonly MapTab[];
  readonly active: MapTab | null;
}

export const tabStore = createStore<TabState>(() => ({ tabs: [], active: null }));

export function activeTab(): MapTab | null {
  return tabStore.getState().active;
}

export function requireTab(): MapTab {
  const tab = activeTab();
  if (!tab) throw new Error('No map is open.');
  return tab;
}

export function findTab(tabId: string): MapTab | undefined {
  return tabStore.getState().tabs.find((tab) => tab.id === tabId);
}

export function isUnsaved(tab: MapTab): boolean {
  return stateId(tab.history) !== tab.savedStateId;
}

/** The map without a stroke or drag that is under way. */
export const restingMap = (tab: MapTab): MapDocument => tab.gesture?.base ?? tab.map;

/** Also counts a stroke or drag that is under way. */
export function differsFromSaved(tab: MapTab): boolean {
  return isUnsaved(tab) || tab.map !== restingMap(tab);
}

/** Whether closing the map would lose something. */
export function hasUnsavedWork(tab: MapTab): boolean {
  return differsFromSaved(tab) || tab.comingEdits.length > 0;
}

function defaultSelection(map: MapDocument): TreeId[] {
  const layer = physicsLayer(map, 'game') ?? layersInOrder(map)[0];
  return layer ? [layer.id] : [];
}

/** A tab that is not open yet, so that `perTab` state can be put in it first. */
export function newTab(map: MapDocument, name: string, fields: Partial<MapTab> = {}): MapTab {
  return {
    id: randomId(),
    name,
    map,
    history: EMPTY_HISTORY,
    savedStateId: stateId(EMPTY_HISTORY),
    warnings: [],
    selectedIds: defaultSelection(map),
    selectedTiles: EMPTY_REGION,
    hiddenIds: new Set(),
    soloId: null,
    collapsedIds: new Set(),
    gesture: null,
    comingEdits: [],
    states: new Map(),
    ...fields,
  };
}

export function openTab(tab: MapTab): MapTab {
  tabStore.setState(({ tabs }) => ({ tabs: [...tabs, tab], active: tab }));
  return tab;
}

/** Leaves the active map, and whatever is going on in it, alone. */
export function openTabBehind(tab: MapTab, position: number): void {
  tabStore.setState(({ tabs }) => ({ tabs: tabs.toSpliced(position, 0, tab) }));
}

export function addTab(map: MapDocument, name: string, fields: Partial<MapTab> = {}): MapTab {
  return openTab(newTab(map, name, fields));
}

export const hasTreeId = ({ layers, groups }: MapDocument, id: TreeId): boolean =>
  layers.has(id as LayerId) || groups.has(id as GroupId);

/** An undo or a deletion can take away a layer that the editor's state still names. */
function withoutStaleIds(tab: MapTab): MapTab {
  const exists = (id: TreeId): boolean => hasTreeId(tab.map, id);
  if (tab.selectedIds.every(exists) && (!tab.soloId || exists(tab.soloId))) return tab;
  const selectedIds = tab.selectedIds.filter(exists);
  return {
    ...tab,
    selectedIds: selectedIds.length > 0 ? selectedIds : defaultSelection(tab.map),
    soloId: tab.soloId && exists(tab.soloId) ? tab.soloId : null,
  };
}

/** Does nothing if the tab has been closed. */
export function updateTab(fields: Partial<MapTab>, tabId: string = requireTab().id): void {
  const state = tabStore.getState();
  const tabs = state.tabs.map((tab) => (tab.id === tabId ? withoutStaleIds({ ...tab, ...fields }) : tab));
  tabStore.setState({ tabs, active: tabs.find((tab) => tab.id === state.active?.id) ?? null });
}

export function activateTab(tabId: string): void {
  const active = findTab(tabId);
  if (active) tabStore.setState({ active });
}

export function removeTab(tabId: string): void {
  const state = tabStore.getState();
  const position = state.tabs.findIndex((tab) => tab.id === tabId);
  const tabs = state.tabs.filter((tab) => tab.id !== tabId);
  const active = state.active?.id === tabId ? (tabs[position] ?? tabs.at(-1) ?? null) : state.active;
  tabStore.setState({ tabs, active });
}

export function onActiveTabSwitch(
  listener: (tab: MapTab | null, previous: MapTab | null) => void,
): () => void {
  return tabStore.subscribe(({ active }, previous) => {
    if (active?.id !== previous.active?.id) listener(active, previous.active);
  });
}
