import type { Feature } from '../../editor/feature.ts';
import { connectImages } from './browser.ts';
import { imageCommands } from './imageCommands.ts';
import { imageFiles } from './imageFiles.ts';
import { imageTools } from './imageTools.ts';
import { ImageDialog } from './ui/ImageDialog.tsx';
import { ImagePanel } from './ui/ImagePanel.tsx';
import { QuadArtDialog } from './ui/QuadArtDialog.tsx';
import { RenameImageDialog } from './ui/RenameImageDialog.tsx';

const dialogs = {
  'layer.chooseImage': ImageDialog,
  quadArt: QuadArtDialog,
  renameImage: RenameImageDialog,
};

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

declare module '../../editor/shell/panels.ts' {
  interface ContentsTabs {
    images: unknown;
  }
}

/** The map's images, pictures turned into tiles or quads, and the pipette. */
export const images: Feature = {
  id: 'images',
  manual: {
    images: ['panel:images', 'dialog:renameImage'],
    'images#choosing-a-layers-image': ['dialog:layer.chooseImage'],
    'images#pictures-as-art': ['dialog:quadArt', 'tool:pipette'],
  },
  commands: imageCommands,
  tools: imageTools,
  fileTakers: [imageFiles],
  contents: { id: 'images', title: 'Images', Content: ImagePanel },
  connect: connectImages,
  dialogs,
};
