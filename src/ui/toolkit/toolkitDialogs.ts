import type { ComponentType } from 'react';
import { ConvertDialog } from './ConvertDialog.tsx';
import { ShrinkDialog } from './ShrinkDialog.tsx';

export const toolkitDialogs: Readonly<Record<string, ComponentType>> = {
  shrink: ShrinkDialog,
  convert: ConvertDialog,
};
