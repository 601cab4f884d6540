import { notify, reportError } from '../shell/notices.ts';
import { isEmbedded } from '../shell/viewerMode.ts';
import { artServices, isArtFile } from './art.ts';
import { fileServices } from './fileServices.ts';
import { fileTakers, type IncomingFile } from './fileTaker.ts';
import { diskFileOf } from './mapFiles.ts';
import { openFile } from './openFile.ts';
import { whenMapsArrived } from './openOnce.ts';
import { activeTab, findTab, type MapTab } from '../tabs/tabs.ts';

const MOST_MAPS_UNASKED = 8;

const isMapName = ({ file }: IncomingFile): boolean => /\.map$/i.test(file.name);

let link: Promise<unknown> | undefined;

/** An image or a sound that is dropped while a link opens is meant for the link's map. */
export function holdFilesForLink(opening: Promise<unknown>): void {
  link = opening.catch(() => undefined);
}

function openIncoming({ file, handle }: IncomingFile): Promise<void> {
  return openFile(file, file.name, { diskFile: handle && diskFileOf(handle, file) });
}

async function takeOther(incoming: IncomingFile, tab: MapTab | null): Promise<unknown> {
  const taker = fileTakers.all().find((each) => each.accepts(incoming, tab));
  if (taker) return taker.take(incoming, tab);
  return isArtFile(incoming) ? artServices.get().addArt([incoming]) : openIncoming(incoming);
}

/** All go to one map, whichever is shown by the time that their turn comes. If that map closes, the rest are left. */
async function takeOthers(others: readonly IncomingFile[]): Promise<void> {
  await Promise.all([fileServices.get().whenFeaturesStarted(), link, whenMapsArrived()]);
  const tabId = activeTab()?.id;
  for (const incoming of others) {
    const tab = tabId === undefined ? activeTab() : findTab(tabId);
    if (tab !== undefined) await takeOther(incoming, tab).catch(reportError);
  }
}

/** The game's data folder supplies the art. Of any other folder, only the maps are meant. */
function mapsFromFolders(inFolders: readonly IncomingFile[]): IncomingFile[] {
  const art = inFolders.filter(isArtFile);
  if (art.length > 0) {
    artServices.get().addArt(art);
    return [];
  }
  const maps = inFolders.filter(isMapName).sort((a, b) => a.path.localeCompare(b.path));
  if (maps.length === 0)
    notify('error', 'That folder holds no .map files. Drop a map, or the game’s data folder for its art.');
  if (maps.length <= MOST_MAPS_UNASKED) return maps;
  const open = (): Promise<void> => takeFiles(maps.map(({ file }) => ({ file, path: file.name })));
  notify('warning', `That folder holds ${maps.length} maps. Drop the ones that you want, or open them all.`, {
    lasting: true,
    action: { label: 'Open all', run: open },
  });
  return [];
}

/** Sends each dropped or picked file where it belongs. One that fails does not stop the others. */
export async function takeFiles(incoming: readonly IncomingFile[], hadFolder = false): Promise<void> {
  if (isEmbedded()) return;
  const inFolders = incoming.filter(({ path }) => path.includes('/'));
  const loose = incoming.filter((entry) => !inFolders.includes(entry));
  const fromFolders = hadFolder || inFolders.length > 0 ? mapsFromFolders(inFolders) : [];
  // Maps come first, so that images and sounds dropped with one have somewhere to go.
  for (const entry of [...fromFolders, ...loose.filter(isMapName)])
    await openIncoming(entry).catch(reportError);
  const others = loose.filter((entry) => !isMapName(entry));
  if (others.length > 0) await takeOthers(others);
}

export async function takeHandles(handles: readonly FileSystemFileHandle[]): Promise<void> {
  await takeFiles(
    await Promise.all(
      handles.map(async (handle) => ({ file: await handle.getFile(), path: handle.name, handle })),
    ),
  );
}

const OPENED_EXTENSIONS = ['.map', '.demo'];

export async function pickAndOpen(): Promise<void> {
  const handles = await fileServices.get().pickHandlesToOpen(OPENED_EXTENSIONS);
  if (handles) return takeHandles(handles);
  const files = await fileServices.get().pickFiles(OPENED_EXTENSIONS.join(), true);
  await takeFiles(files.map((file) => ({ file, path: file.name })));
}
