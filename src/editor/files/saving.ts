import { stateId } from '../../edit/history.ts';
import { ask, openDialog } from '../shell/dialogs.ts';
import { finishGesture } from '../tabs/editing.ts';
import { guardedWrite } from '../shell/leaving.ts';
import { dismissNotice, messageOf, notify, type NoticeAction } from '../shell/notices.ts';
import {
  activateTab,
  findTab,
  hasUnsavedWork,
  removeTab,
  requireTab,
  updateTab,
  type DiskFile,
  type MapTab,
} from '../tabs/tabs.ts';
import { runTask } from '../shell/tasks.ts';
import { fileServices } from './fileServices.ts';
import { diskFileOf, mapFileName } from './mapFiles.ts';
import { withComingEdits } from '../tabs/comingEdits.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** Where a save goes: a file on disk, or a download under that name. */
export interface SaveTarget {
  readonly name: string;
  readonly handle?: FileSystemFileHandle;
  /** A copy leaves the open map's name, file and unsaved mark alone. */
  readonly isCopy?: boolean;
}

function currentTab(): MapTab {
  finishGesture();
  return requireTab();
}

const download = (bytes: Bytes, name: string): void => fileServices.get().download(new Blob([bytes]), name);

function writeBytes({ map, name, shared }: MapTab): Promise<Bytes> {
  shared?.checkWhole?.();
  return runTask(`Writing ${name}`, (controls) => fileServices.get().writeMap(map, controls));
}

/** The bytes that Save would write. */
export const exportMap = async (): Promise<Bytes> => writeBytes(await withComingEdits(currentTab()));

async function acceptsLosses({ map, name }: MapTab): Promise<boolean> {
  const losses = await fileServices.get().lossesOnSaving(map);
  if (losses.length === 0) return true;
  const choices = [{ answer: 'save', label: 'Save without it', tone: 'danger' }] as const;
  return (
    (await ask({
      title: `Part of ${name} is damaged`,
      message: `Saving leaves out what could not be read. ${losses.join(' ')} File › Repair a copy keeps as much of it as can be read.`,
      choices,
    })) !== null
  );
}

const omissions = new Set<(tab: MapTab) => string | null>();

/** Has every save ask first while `describe` names something that is on the screen but not in the map. */
export function askBeforeOmitting(describe: (tab: MapTab) => string | null): void {
  omissions.add(describe);
}

async function acceptsOmissions(tab: MapTab): Promise<boolean> {
  const message = [...omissions].flatMap((describe) => describe(tab) ?? []).join(' ');
  if (!message) return true;
  const choices = [{ answer: 'save', label: 'Save anyway', tone: 'danger' }] as const;
  return (await ask({ title: `Not everything would be saved in ${tab.name}`, message, choices })) !== null;
}

const noticeKey = ({ id }: MapTab): string => `save:${id}`;

/** What went wrong with a save holds until the map is saved again or closed. */
function reportFailure(tab: MapTab, message: string, action: NoticeAction): void {
  notify('error', message, { key: noticeKey(tab), tabId: tab.id, lasting: true, action });
}

/** Null if the bytes do not read back as the map, in which case nothing may be overwritten with them. */
async function checkedBytes(tab: MapTab): Promise<Bytes | null> {
  const bytes = await writeBytes(tab);
  const difference = await fileServices
    .get()
    .verifyMap(tab.map, bytes)
    .catch((error: unknown) => `the whole file (${messageOf(error)})`);
  if (difference === null) return bytes;
  reportFailure(
    tab,
    `${tab.name} was not saved: reading it back showed a difference in ${difference}. This is a fault in Teesmith; your file and edits are untouched.`,
    { label: 'Download anyway', run: () => download(bytes, `unchecked ${tab.name}`) },
  );
  return null;
}

let lastSave: Promise<unknown> = Promise.resolve();

/** One save at a time, or a second would take the first one's write for another program's, or be overtaken by it. */
function inTurn(work: () => Promise<boolean>): Promise<boolean> {
  const saving = guardedWrite(lastSave.then(work));
  lastSave = saving.catch(() => undefined);
  return saving;
}

async function write({ name, handle, isCopy }: SaveTarget, asked: MapTab): Promise<boolean> {
  const tab = await withComingEdits(asked);
  const bytes = (await acceptsLosses(tab)) && (await acceptsOmissions(tab)) && (await checkedBytes(tab));
  if (!bytes) return false;
  let file: DiskFile | undefined;
  try {
    if (handle) file = diskFileOf(handle, await fileServices.get().writeWhole(handle, bytes));
    else download(bytes, name);
  } catch (error) {
    reportFailure(tab, `Cannot write ${name}. ${messageOf(error)}`, {
      label: 'Download instead',
      run: () => download(bytes, name),
    });
    return false;
  }
  dismissNotice(noticeKey(tab));
  if (handle) notify('info', `Saved ${name}.`);
  if (isCopy) return true;
  // Under another name it is no longer the map of its old file or address.
  const ties = name === tab.name ? file && { file } : { file, url: undefined };
  updateTab({ name, ...ties, savedStateId: stateId(tab.history), savedMap: tab.map }, tab.id);
  return true;
}

/** Returns whether the map was saved. */
export function saveTo(target: SaveTarget, tab: MapTab = currentTab()): Promise<boolean> {
  return inTurn(() => write(target, tab));
}

/** Where the browser cannot ask for a place, a dialog asks for the download's name. */
async function pickTarget(isCopy: boolean, tab: MapTab): Promise<SaveTarget | null> {
  const handle = await fileServices.get().pickHandleToSave(isCopy ? copyName(tab.name) : tab.name);
  if (handle) return { name: mapFileName(handle.name), handle, isCopy };
  activateTab(tab.id);
  openDialog(isCopy ? 'saveCopy' : 'saveAs');
  return null;
}

export async function saveAs(isCopy: boolean, tab: MapTab = currentTab()): Promise<boolean> {
  const target = await pickTarget(isCopy, tab);
  return target !== null && saveTo(target, tab);
}

export const copyName = (name: string): string => name.replace(/(\.map)?$/i, ' copy.map');

async function changedOnDisk({ handle, modifiedMs, sizeBytes }: DiskFile): Promise<boolean> {
  const file = await handle.getFile().catch(() => null);
  return file?.lastModified !== modifiedMs || file.size !== sizeBytes;
}

async function downloadForRefusal(tab: MapTab): Promise<boolean> {
  if (!(await write({ name: tab.name }, tab))) return false;
  const message = `${tab.name} was downloaded, as the browser did not allow writing to its file. The next save tries the file again.`;
  // Not tied to the tab, as it must be heard after "Save and close" too.
  notify('warning', message, {
    key: noticeKey(tab),
    action: { label: 'Save as…', run: () => saveAs(false, findTab(tab.id) ?? tab) },
  });
  return true;
}

async function save(tab: MapTab): Promise<boolean> {
  const { file, name } = tab;
  if (!file) return write({ name }, tab);
  if (!(await fileServices.get().mayWrite(file.handle))) return downloadForRefusal(tab);
  if (await changedOnDisk(file)) {
    const answer = await ask({
      title: `${name} has changed on disk`,
      message: 'Another program or tab changed, moved or removed the file after it was opened here.',
      choices: [
        { answer: 'overwrite', label: 'Overwrite it', tone: 'danger' },
        { answer: 'saveAs', label: 'Save as…', tone: 'primary' },
      ],
    });
    if (answer !== 'overwrite') {
      const target = answer && (await pickTarget(false, tab));
      return target !== null && write(target, tab);
    }
  }
  return write({ name, handle: file.handle }, tab);
}

/** Writes back to the opened file if the browser allows that, and downloads otherwise. */
export function saveMap(): Promise<boolean> {
  const tab = currentTab();
  return inTurn(() => {
    const { name, file } = findTab(tab.id) ?? tab;
    return save({ ...tab, name, file });
  });
}

/** Asks first if there are unsaved edits. */
export async function closeMap(tabId: string = requireTab().id): Promise<void> {
  finishGesture();
  const tab = findTab(tabId);
  if (!tab || !hasUnsavedWork(tab)) return removeTab(tabId);
  activateTab(tabId);
  const answer = await ask({
    title: `Save ${tab.name}?`,
    message: tab.shared
      ? 'Closing takes no edit back from the room. They are just not saved to a file.'
      : 'This map has edits that are not saved to a file.',
    choices: [
      { answer: 'discard', label: 'Close without saving', tone: tab.shared ? undefined : 'danger' },
      { answer: 'save', label: 'Save and close', tone: 'primary' },
    ],
  });
  if (answer === 'discard') return removeTab(tabId);
  if (answer === null || !findTab(tabId)) return;
  activateTab(tabId);
  if (!(await saveMap())) return;
  const saved = findTab(tabId);
  if (!saved || !hasUnsavedWork(saved)) return removeTab(tabId);
  notify('warning', `${saved.name} stays open, as it was edited while it was being saved.`, {
    tabId,
    action: { label: 'Close it', run: () => closeMap(tabId) },
  });
}
