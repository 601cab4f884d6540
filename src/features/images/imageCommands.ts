import { standardImageNames } from '../../model/standardImages.ts';
import { moveAsset } from '../../edit/references.ts';
import type { MapImage } from '../../model/records.ts';
import type { Command } from '../../editor/commands/command.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { chooseMapImage, imageLayerIds } from './layerImages.ts';
import { reportError } from '../../editor/shell/notices.ts';
import { findTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import {
  confirmAndRemove,
  embedImage,
  exportImage,
  imageSelectionStore,
  importImage,
  makeExternal,
  replaceFromFile,
  selectedImage,
} from './imageActions.ts';
import { beginQuadArt, makeTileArt } from './pictureArtActions.ts';
import { PICTURE_EXTENSIONS } from './pictureImport.ts';
import { reimportAll, reimportImage } from './reimport.ts';

export function onSelectedImage(
  act: (image: MapImage, tab: MapTab) => unknown,
  allows: (image: MapImage, tab: MapTab) => boolean = () => true,
): Pick<Command, 'menu' | 'stores' | 'enabled' | 'run'> {
  return {
    menu: ['Art', 'Selected image>'],
    stores: [imageSelectionStore],
    enabled(tab) {
      const image = selectedImage(tab);
      return image !== undefined && allows(image, tab);
    },
    run() {
      const image = selectedImage(requireTab());
      return image && act(image, requireTab());
    },
  };
}

function moving(steps: number): ReturnType<typeof onSelectedImage> {
  return onSelectedImage(
    ({ id }) => applyEdit('Move image', (edit) => moveAsset(edit, id, steps)),
    ({ id }, { map: { header } }) => header.imageIds.indexOf(id) + steps in header.imageIds,
  );
}

async function pickAndImport(): Promise<void> {
  const { id } = requireTab();
  for (const file of await fileServices.get().pickFiles(PICTURE_EXTENSIONS.join(), true)) {
    const tab = findTab(id);
    if (tab) await importImage(file, tab).catch(reportError);
  }
}

export const imageCommands: readonly Command[] = [
  { id: 'image.add', title: 'Add image…', icon: 'add', menu: ['Art', 'images'], run: pickAndImport },
  { id: 'image.tileArt', title: 'Picture to tile art…', menu: ['Art', 'pictureArt'], run: makeTileArt },
  { id: 'image.quadArt', title: 'Picture to quad art…', menu: ['Art', 'pictureArt'], run: beginQuadArt },
  {
    id: 'image.reimportAll',
    title: 'Re-import images from a folder…',
    menu: ['Art', 'images'],
    enabled: ({ map }) => map.images.size > 0,
    run: () => reimportAll(requireTab()),
  },
  {
    id: 'image.use',
    title: 'Use image in the selected layers',
    ...onSelectedImage(
      ({ id }) => chooseMapImage(id),
      (_, tab) => imageLayerIds(tab).length > 0,
    ),
  },
  {
    id: 'image.replace',
    menuGroup: 'file',
    title: 'Replace image…',
    icon: 'replace',
    ...onSelectedImage(replaceFromFile),
  },
  {
    id: 'image.reimport',
    menuGroup: 'file',
    title: 'Re-import image by name',
    ...onSelectedImage(reimportImage),
  },
  {
    id: 'image.rename',
    menuGroup: 'list',
    title: 'Rename image…',
    icon: 'text',
    ...onSelectedImage(() => openDialog('renameImage')),
  },
  {
    id: 'image.export',
    menuGroup: 'file',
    title: 'Export image',
    icon: 'export',
    ...onSelectedImage(exportImage),
  },
  {
    id: 'image.embed',
    menuGroup: 'file',
    title: 'Embed image',
    ...onSelectedImage(embedImage, ({ external }) => external),
  },
  {
    id: 'image.makeExternal',
    menuGroup: 'file',
    title: 'Make image external',
    ...onSelectedImage(
      makeExternal,
      ({ external, name }, { map }) => !external && standardImageNames(map.header.dialect).includes(name),
    ),
  },
  { id: 'image.moveUp', menuGroup: 'list', title: 'Move image up', icon: 'up', ...moving(-1) },
  { id: 'image.moveDown', menuGroup: 'list', title: 'Move image down', icon: 'down', ...moving(1) },
  {
    id: 'image.remove',
    menuGroup: 'list',
    title: 'Remove image',
    icon: 'delete',
    ...onSelectedImage(confirmAndRemove),
  },
];
