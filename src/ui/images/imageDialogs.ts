import type { ComponentType } from 'react';
import { QuadArtDialog } from './QuadArtDialog.tsx';
import { RenameImageDialog } from './RenameImageDialog.tsx';

export const imageDialogs: Readonly<Record<string, ComponentType>> = {
  quadArt: QuadArtDialog,
  renameImage: RenameImageDialog,
};
