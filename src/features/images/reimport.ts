import { replaceImage, type ImageContent } from '../../edit/images.ts';
import { ask } from '../../editor/shell/dialogs.ts';
import { notify } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { MapImage } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { contentOfFile, pictureName, sameContent } from './imageActions.ts';
import { imageServices, type FolderFile, type PictureFolder } from './imageServices.ts';
import { PICTURE_EXTENSIONS } from './pictureImport.ts';
import { comingEdit } from '../../editor/tabs/comingEdits.ts';

/** The folder that this map's images were last re-imported from. */
const folderStore = perTab<{ folder: PictureFolder | null }>(() => ({ folder: null }));

const MOST_CHOICES = 6;

interface Match {
  readonly image: MapImage;
  readonly files: readonly FolderFile[];
}

function matchesIn(files: readonly FolderFile[], images: readonly MapImage[]): Match[] {
  const pictures = files.filter(({ path }) =>
    PICTURE_EXTENSIONS.some((ending) => path.toLowerCase().endsWith(ending)),
  );
  const byName = new Map<string, FolderFile[]>();
  for (const file of pictures) {
    const name = pictureName(file.path.slice(file.path.lastIndexOf('/') + 1));
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return images
    .map((image) => ({ image, files: byName.get(image.name) ?? [] }))
    .filter((match) => match.files.length > 0);
}

async function chooseFile({ image, files }: Match): Promise<FolderFile | undefined> {
  if (files.length === 1) return files[0];
  const answer = await ask({
    title: `Which file is ${image.name}?`,
    message: `${counted(files.length, 'file')} have that name.${files.length > MOST_CHOICES ? ' To reach the others, choose a folder further in.' : ''}`,
    choices: files.slice(0, MOST_CHOICES).map(({ path }) => ({ answer: path, label: path })),
  });
  return files.find(({ path }) => path === answer);
}

/** All in one undo step, and nothing if a file fails or the person cancels. */
function replaceFrom(matches: readonly Match[], source: string, tab: MapTab): Promise<void> {
  return comingEdit('Re-import', (signal) => readAndReplace(matches, source, tab, signal), { tabId: tab.id });
}

async function readAndReplace(
  matches: readonly Match[],
  source: string,
  tab: MapTab,
  signal: AbortSignal,
): Promise<void> {
  const changed: { image: MapImage; content: ImageContent }[] = [];
  for (const match of matches) {
    const { image } = match;
    const file = await chooseFile(match);
    const content =
      file &&
      (await contentOfFile(await file.read(), image.name, tab.map.header.dialect, signal, image.external));
    if (!content) return;
    if (!(await sameContent(image, content))) changed.push({ image, content });
  }
  signal.throwIfAborted();
  applyEdit(
    changed.length > 1 ? 'Re-import images' : 'Re-import image',
    (edit) => changed.forEach(({ image, content }) => replaceImage(edit, image.id, content)),
    { tabId: tab.id },
  );
  const names = (list: readonly { image: MapImage }[]): string =>
    list.map(({ image }) => image.name).join(', ');
  notify(
    'info',
    changed.length > 0
      ? `Re-imported ${names(changed)} from ${source}.`
      : `Nothing changed. The map has the same pixels as ${source} for ${names(matches)}.`,
    { key: 'image-reimported' },
  );
}

async function reimportFromNewFolder(images: readonly MapImage[], tab: MapTab): Promise<void> {
  const folder = await imageServices.get().pickFolder();
  if (!folder) return;
  const matches = matchesIn(await folder.list(), images);
  if (matches.length === 0)
    throw new Error(
      `${folder.name} holds no picture named ${images.length === 1 ? images[0].name : 'like an image of this map'}.`,
    );
  if (folder.isLive) folderStore.setStateIn(tab, { folder });
  await replaceFrom(matches, folder.name, tab);
}

export const reimportAll = (tab: MapTab): Promise<void> =>
  reimportFromNewFolder([...tab.map.images.values()], tab);

/** Looks in the remembered folder, then in the game art, and then asks for a folder. */
export async function reimportImage(image: MapImage, tab: MapTab): Promise<void> {
  const { folder } = folderStore.getState();
  // A folder that has gone is asked for again.
  const matches = matchesIn((await folder?.list().catch(() => null)) ?? [], [image]);
  if (folder && matches.length > 0) return replaceFrom(matches, folder.name, tab);
  const art = await imageServices.get().artPng(image.name, tab.map.header.dialect);
  if (!art) return reimportFromNewFolder([image], tab);
  const path = `${image.name}.png`;
  await replaceFrom(
    [{ image, files: [{ path, read: async () => new File([art], path) }] }],
    'the game art',
    tab,
  );
}
