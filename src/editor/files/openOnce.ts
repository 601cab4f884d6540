import { sameBytes } from '../../model/bytes.ts';
import { changeBetween, isEmptyChange } from '../../model/change.ts';
import { notify } from '../shell/notices.ts';
import {
  activateTab,
  findTab,
  hasUnsavedWork,
  removeTab,
  tabStore,
  updateTab,
  type DiskFile,
  type MapTab,
} from '../tabs/tabs.ts';
import { mapFileName, nameWithNote, openMap, type OpenOptions } from './mapFiles.ts';

const arrivals = new Map<string, Promise<unknown>>();

/** Until `arrival` settles, a file of this name waits to see whether it is that map. */
export function expectMap(name: string, arrival: Promise<unknown>): void {
  const all = Promise.allSettled([arrivals.get(name), arrival]);
  arrivals.set(name, all);
  void all.then(() => arrivals.get(name) === all && arrivals.delete(name));
}

export const whenMapsArrived = (): Promise<unknown> => Promise.all(arrivals.values());

function isEdited({ map }: MapTab): boolean {
  return !map.source || !isEmptyChange(changeBetween(map.source.content, map));
}

async function cameFrom({ map }: MapTab, file: Blob): Promise<boolean> {
  if (map.source?.bytes.length !== file.size) return false;
  return sameBytes(map.source.bytes, new Uint8Array(await file.arrayBuffer()));
}

async function isSameFile(a: DiskFile | undefined, b: DiskFile | undefined): Promise<boolean> {
  return a && b ? a.handle.isSameEntry(b.handle).catch(() => false) : false;
}

interface Match {
  readonly tab: MapTab;
  /** False if the file has changed since the tab read or wrote it. */
  readonly isCurrent: boolean;
}

async function findOpen(file: Blob, name: string, { url, diskFile }: OpenOptions): Promise<Match | null> {
  const tabs = tabStore.getState().tabs.toReversed();
  for (const tab of tabs) {
    if (url !== undefined && tab.url === url) return { tab, isCurrent: await cameFrom(tab, file) };
    if (await isSameFile(tab.file, diskFile))
      return {
        tab,
        isCurrent: tab.file?.modifiedMs === diskFile?.modifiedMs && tab.file?.sizeBytes === file.size,
      };
  }
  // Not every browser says which file was dropped. Edits that belong to another place are never taken for it.
  const hasPlace = url !== undefined || diskFile !== undefined;
  for (const tab of tabs) {
    const isOtherFile = diskFile !== undefined && tab.file !== undefined;
    if (tab.name !== name || isOtherFile || !(await cameFrom(tab, file))) continue;
    if (!hasPlace || !(isEdited(tab) || hasUnsavedWork(tab))) return { tab, isCurrent: true };
  }
  return null;
}

function showOpen(tab: MapTab, file: Blob, { url, diskFile, onAdded }: OpenOptions): void {
  updateTab({ url: url ?? tab.url, file: diskFile ?? tab.file }, tab.id);
  activateTab(tab.id);
  onAdded?.();
  const differs = diskFile ? hasUnsavedWork(tab) : isEdited(tab);
  // A reload follows its link again, which is no news.
  if (url !== undefined && !differs) return;
  notify('info', `${tab.name} is open already${differs ? ', and shows your edits' : ''}.`, {
    tabId: tab.id,
    action: {
      label: differs ? 'Open the original' : 'Open it again',
      run: () => openMap(file, nameWithNote(tab.name, differs ? 'original' : 'copy')),
    },
  });
}

/** The file has a newer tab. The older one goes, unless it holds work, and then it is tied to nothing. */
function retire(tabId: string): void {
  const tab = findTab(tabId);
  if (!tab) return;
  if (!hasUnsavedWork(tab)) return removeTab(tabId);
  const name = nameWithNote(tab.name, 'your edits');
  updateTab({ name, url: undefined, file: undefined }, tabId);
  notify('warning', `${tab.name} has changed since you opened it. Your unsaved work is in ${name}.`, {
    tabId,
    lasting: true,
    action: { label: 'Show it', run: () => activateTab(tabId) },
  });
}

/** Opens a map as its file is now, or switches to the tab that has it so. */
export function openMapOnce(file: Blob, givenName: string, options: OpenOptions = {}): Promise<void> {
  const name = mapFileName(givenName);
  const open = async (): Promise<void> => {
    const match = await findOpen(file, name, options);
    const current = match?.isCurrent && findTab(match.tab.id);
    if (current) return showOpen(current, file, options);
    const onAdded = (): void => {
      if (match) retire(match.tab.id);
      options.onAdded?.();
    };
    await openMap(file, givenName, { ...options, onAdded });
  };
  const opening = arrivals.get(name)?.then(open) ?? open();
  expectMap(name, opening);
  return opening;
}
