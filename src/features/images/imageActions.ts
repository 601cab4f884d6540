import {
  addImage,
  freeAssetName,
  makeImageExternal,
  removeImage,
  renameImage,
  replaceImage,
  setLayerImage,
  type ImageContent,
} from '../../edit/images.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { ImageId } from '../../model/ids.ts';
import type { Dialect, MapImage } from '../../model/records.ts';
import { usersOf } from '../../model/references.ts';
import { ask } from '../../editor/shell/dialogs.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { HOW_TO_GET_ART } from '../../editor/files/art.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { imageServices } from './imageServices.ts';
import { notify } from '../../editor/shell/notices.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import type { TaskControls } from '../../editor/shell/tasks.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { PICTURE_EXTENSIONS, pngOfFile, readPicture } from './pictureImport.ts';
import { standardImageNames } from '../../model/standardImages.ts';
import { comingEdit, stillOpen } from '../../editor/tabs/comingEdits.ts';
import { blankLayerOf } from './layerImages.ts';
import { layerLabel } from '../../model/labels.ts';

export const imageSelectionStore = perTab<{ imageId: ImageId | null }>(() => ({ imageId: null }));

export function selectedImage(tab: MapTab): MapImage | undefined {
  const { imageId } = imageSelectionStore.getState();
  return imageId ? tab.map.images.get(imageId) : undefined;
}

function showImage(tab: MapTab, imageId: ImageId): void {
  imageSelectionStore.setStateIn(tab, { imageId });
  if (activeTab()?.id === tab.id) panelStore.setState({ contentsTab: 'images' });
}

export function pictureName(fileName: string): string {
  return freeAssetName(fileName.replace(/\.[^.]*$/, '').replace(/[/\\\p{Cc}]/gu, '_') || 'image', []);
}

export async function embeddedContent(png: Blob, controls?: TaskControls): Promise<ImageContent> {
  return { ...(await imageServices.get().packPng(png, controls)), format: 'rgba', external: false };
}

async function sameEmbedded(a: ImageContent, b: ImageContent): Promise<boolean> {
  if (!a.pixels || !b.pixels || a.width !== b.width || a.height !== b.height || a.format !== b.format)
    return false;
  return imageServices.get().sameContent(a.pixels, b.pixels);
}

async function matchesStandard(content: ImageContent, name: string, dialect: Dialect): Promise<boolean> {
  const png = standardImageNames(dialect).includes(name) && (await imageServices.get().artPng(name, dialect));
  return png ? sameEmbedded(content, await embeddedContent(png)) : false;
}

/** Null if the person cancels. A standard image's own pixels give an external image, where that may be. */
export async function contentOfFile(
  file: File,
  name: string,
  dialect: Dialect,
  unwanted: AbortSignal,
  mayBeExternal = true,
): Promise<ImageContent | null> {
  const png = await pngOfFile(file);
  if (!png) return null;
  return readPicture(
    file,
    async (controls) => {
      const content = await embeddedContent(png, controls);
      return mayBeExternal && (await matchesStandard(content, name, dialect))
        ? { ...content, external: true, pixels: null }
        : content;
    },
    unwanted,
  );
}

/** For two images of one name. */
export async function sameContent(a: ImageContent, b: ImageContent): Promise<boolean> {
  return (a.external && b.external) || sameEmbedded(a, b);
}

export function importImage(file: File, tab: MapTab = requireTab()): Promise<void> {
  return comingEdit('Add image', (signal) => readAndAdd(file, tab, signal), { tabId: tab.id });
}

/** A new layer that is selected takes the image, as a sound layer takes a sound. */
async function readAndAdd(file: File, tab: MapTab, signal: AbortSignal): Promise<void> {
  const name = pictureName(file.name);
  const content = await contentOfFile(file, name, tab.map.header.dialect, signal);
  if (!content) return;
  const namesake = [...stillOpen(tab.id).map.images.values()].find((image) => image.name === name);
  if (namesake && (await sameContent(namesake, content))) {
    showImage(tab, namesake.id);
    return notify('info', `The map already has ${name}, with the same pixels.`);
  }
  const answer = namesake
    ? await ask({
        title: `Replace ${name}?`,
        message: 'The map already has an image of this name, with other pixels.',
        choices: [
          { answer: 'add', label: 'Keep both' },
          { answer: 'replace', label: 'Replace', tone: 'primary' },
        ],
      })
    : 'add';
  if (answer === null) return;
  signal.throwIfAborted();
  if (namesake && answer === 'replace') {
    applyEdit('Replace image', (edit) => replaceImage(edit, namesake.id, content), { tabId: tab.id });
    return showImage(tab, namesake.id);
  }
  let addedId: ImageId | undefined;
  const layer = blankLayerOf({ ...tab, map: stillOpen(tab.id).map });
  applyEdit(
    'Add image',
    (edit) => {
      // An external image is found by its name, so it cannot take another.
      addedId = addImage(edit, {
        ...content,
        name: content.external ? name : freeAssetName(name, edit.map.images.values()),
      });
      if (layer) setLayerImage(edit, layer.id, addedId);
    },
    { tabId: tab.id },
  );
  if (addedId && !layer) showImage(tab, addedId);
  notify(
    'info',
    `Using ${file.name} as a new ${content.external ? 'external' : 'embedded'} image of the map${layer ? `, in the layer ${layerLabel(layer)}` : ''}.`,
    { key: 'image-added' },
  );
}

export async function replaceFromFile(image: MapImage, tab: MapTab): Promise<void> {
  const [file] = await fileServices.get().pickFiles(PICTURE_EXTENSIONS.join());
  if (!file) return;
  const options = { tabId: tab.id };
  const replace = async (signal: AbortSignal): Promise<void> => {
    const content = await contentOfFile(file, image.name, tab.map.header.dialect, signal);
    if (content) applyEdit('Replace image', (edit) => replaceImage(edit, image.id, content), options);
  };
  await comingEdit('Replace image', replace, options);
}

async function artOf(image: MapImage, tab: MapTab): Promise<Blob> {
  const png = await imageServices.get().artPng(image.name, tab.map.header.dialect);
  if (!png) throw new Error(`The image ${image.name} is not here. ${HOW_TO_GET_ART}`);
  return png;
}

export async function exportImage(image: MapImage, tab: MapTab): Promise<void> {
  const png = image.external ? await artOf(image, tab) : await imageServices.get().embeddedPng(image);
  if (!png) throw new Error(`The image ${image.name} has no readable pixels.`);
  fileServices.get().download(png, `${pictureName(`${image.name}.png`)}.png`);
}

export async function embedImage(image: MapImage, tab: MapTab): Promise<void> {
  const content = await embeddedContent(await artOf(image, tab));
  applyEdit('Embed image', (edit) => replaceImage(edit, image.id, content), { tabId: tab.id });
}

/** The game finds an external image by its name, so under another it keeps its picture only if it is embedded. */
export async function confirmAndRename(image: MapImage, name: string, tab: MapTab): Promise<void> {
  const png = image.external && (await imageServices.get().artPng(image.name, tab.map.header.dialect));
  const answer = png
    ? await ask({
        title: `Embed ${image.name}?`,
        message: `The game finds an external image by its name. Unless it is embedded, its layers lose this picture when it is called ${name}.`,
        choices: [
          { answer: 'rename', label: 'Only rename' },
          { answer: 'embed', label: 'Embed and rename', tone: 'primary' },
        ],
      })
    : 'rename';
  if (answer === null) return;
  const content = png && answer === 'embed' && (await embeddedContent(png));
  applyEdit(
    'Rename image',
    (edit) => {
      if (content) replaceImage(edit, image.id, content);
      renameImage(edit, image.id, name);
    },
    { tabId: tab.id },
  );
}

export async function makeExternal(image: MapImage, tab: MapTab): Promise<void> {
  const agreed =
    (await matchesStandard(image, image.name, tab.map.header.dialect)) ||
    (await ask({
      title: `Make ${image.name} external?`,
      message:
        "Its pixels may differ from the game's image of this name. They leave the map, and players see the game's.",
      choices: [{ answer: 'external', label: 'Make external', tone: 'danger' }],
    }));
  if (agreed)
    applyEdit('Make image external', (edit) => makeImageExternal(edit, image.id), { tabId: tab.id });
}

export async function confirmAndRemove(image: MapImage, tab: MapTab): Promise<void> {
  const users = usersOf(tab.map, image.id).length;
  const agreed =
    users === 0 ||
    (await ask({
      title: `Remove ${image.name}?`,
      message: `${users === 1 ? '1 layer uses' : `${users} layers use`} it and will be left without an image.`,
      choices: [{ answer: 'remove', label: 'Remove', tone: 'danger' }],
    }));
  if (agreed) applyEdit('Remove image', (edit) => removeImage(edit, image.id), { tabId: tab.id });
}
