import type { ComponentType } from 'react';
import { CommandPalette } from './CommandPalette.tsx';
import { KeysDialog } from './KeysDialog.tsx';

export const helpDialogs: Readonly<Record<string, ComponentType>> = {
  palette: CommandPalette,
  keys: KeysDialog,
};
