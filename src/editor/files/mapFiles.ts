import { stateId } from '../../edit/history.ts';
import { newMap } from '../../model/newRecords.ts';
import { ask } from '../dialogs.ts';
import { finishGesture } from '../editing.ts';
import { isCancellation, messageOf } from '../notices.ts';
import {
  activateTab,
  addTab,
  findTab,
  isUnsaved,
  removeTab,
  requireTab,
  tabStore,
  updateTab,
} from '../tabs.ts';
import { runTask } from '../tasks.ts';
import { setClock } from '../view/clock.ts';
import { fileServices } from './fileServices.ts';
import { isEmbedded } from '../viewerMode.ts';
import { reportDamage } from '../damage/reportDamage.ts';

export function mapFileName(name: string): string {
  return /\.map$/i.test(name) ? name : `${name}.map`;
}

export interface OpenOptions {
  readonly url?: string;
  /** Called once the map is the active one, before its first frame. */
  readonly onAdded?: () => void;
}

/** Resolves once the map is drawn. If it rejects, the maps already open are untouched. */
export async function openMap(file: Blob, name: string, { url, onAdded }: OpenOptions = {}): Promise<void> {
  const services = fileServices.get();
  await runTask(`Opening ${name}`, async (controls) => {
    const { map, warnings } = await services.readMap(file, controls).catch((error: unknown) => {
      throw isCancellation(error)
        ? error
        : new Error(`Cannot open ${name}. ${messageOf(error)}`, { cause: error });
    });
    controls.signal.throwIfAborted();
    setClock({ timeMs: 0 });
    const tab = addTab(map, mapFileName(name), { warnings, url, opening: true });
    onAdded?.();
    if (!isEmbedded()) reportDamage(tab);
    await services.whenDrawn().finally(() => updateTab({ opening: false }, tab.id));
  });
}

export function createMap(): void {
  const names = new Set(tabStore.getState().tabs.map((tab) => tab.name));
  let name = 'Untitled.map';
  for (let count = 2; names.has(name); count++) name = `Untitled ${count}.map`;
  addTab(newMap(), name);
}

/** The bytes that Save would write. */
export function exportMap(): Promise<Uint8Array> {
  finishGesture();
  const { map, name } = requireTab();
  return runTask(`Writing ${name}`, (controls) => fileServices.get().writeMap(map, controls));
}

export async function saveMap(): Promise<void> {
  finishGesture();
  const { id, name, history } = requireTab();
  const bytes = await exportMap();
  fileServices.get().download(new Blob([bytes as Uint8Array<ArrayBuffer>]), name);
  updateTab({ savedStateId: stateId(history) }, id);
}

/** Asks first if there are unsaved edits. */
export async function closeMap(tabId: string = requireTab().id): Promise<void> {
  finishGesture();
  const tab = findTab(tabId);
  if (tab && isUnsaved(tab)) {
    activateTab(tabId);
    const answer = await ask({
      title: `Save ${tab.name}?`,
      message: 'This map has edits that are not saved to a file.',
      choices: [
        { answer: 'discard', label: 'Close without saving', tone: 'danger' },
        { answer: 'save', label: 'Save and close', tone: 'primary' },
      ],
    });
    if (answer === null) return;
    if (answer === 'save') {
      activateTab(tabId);
      await saveMap();
    }
  }
  removeTab(tabId);
}
