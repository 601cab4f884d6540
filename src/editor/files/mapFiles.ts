import type { MapDocument } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { contributions } from '../shell/contributions.ts';
import { isCancellation, messageOf } from '../shell/notices.ts';
import { addTab, tabStore, updateTab, type DiskFile, type MapTab } from '../tabs/tabs.ts';
import { runTask } from '../shell/tasks.ts';
import { setClock } from '../view/clock.ts';
import { fitMap } from '../view/navigation.ts';
import { fileServices } from './fileServices.ts';

export function mapFileName(name: string): string {
  return /\.map$/i.test(name) ? name : `${name}.map`;
}

export function diskFileOf(handle: FileSystemFileHandle, { lastModified, size }: File): DiskFile {
  return { handle, modifiedMs: lastModified, sizeBytes: size };
}

export interface OpenOptions {
  readonly url?: string;
  readonly diskFile?: DiskFile;
  /** Called once the map is the active one, before its first frame. */
  readonly onAdded?: () => void;
}

export const fileOpenedListeners = contributions<(tab: MapTab) => void>();

/** Resolves once the map is drawn. If it rejects, the other open maps are untouched. */
export async function openMap(
  file: Blob,
  name: string,
  { url, diskFile, onAdded }: OpenOptions = {},
): Promise<void> {
  const services = fileServices.get();
  await runTask(`Opening ${name}`, async (controls) => {
    const { map, warnings } = await services.readMap(file, controls).catch((error: unknown) => {
      throw isCancellation(error)
        ? error
        : new Error(`Cannot open ${name}. ${messageOf(error)}`, { cause: error });
    });
    controls.signal.throwIfAborted();
    setClock({ timeMs: 0 });
    const tab = addTab(map, mapFileName(name), { warnings, url, file: diskFile, opening: true });
    onAdded?.();
    try {
      await services.whenDrawn();
    } catch (error) {
      throw new Error(`${name} is open and can be saved, but cannot be drawn. ${messageOf(error)}`, {
        cause: error,
      });
    } finally {
      updateTab({ opening: false }, tab.id);
      for (const listener of fileOpenedListeners.all()) listener(tab);
    }
  });
}

/** The first name that no open map has. `nameWith` is given '', then ' 2', ' 3' and so on. */
function freeMapName(nameWith: (number: string) => string): string {
  const names = new Set(tabStore.getState().tabs.map((tab) => tab.name));
  let name = nameWith('');
  for (let count = 2; names.has(name); count++) name = nameWith(` ${count}`);
  return name;
}

/** `dm1` for `dm1.map`. */
export const bareMapName = (fileName: string): string => fileName.replace(/\.map$/i, '');

/** `dm1 (note).map` for `dm1.map`. */
export function nameWithNote(name: string, note: string): string {
  return freeMapName((number) => `${bareMapName(name)} (${note}${number}).map`);
}

export const createMap = (): void => createMapFrom(newMap());

export function createMapFrom(map: MapDocument): void {
  addTab(
    map,
    freeMapName((number) => `Untitled${number}.map`),
  );
  // At the game's zoom an empty map is only sky, with its edges out of view.
  fitMap();
}
