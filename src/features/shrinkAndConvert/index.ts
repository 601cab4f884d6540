import type { Feature } from '../../editor/feature.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { connectRewriting } from './browser.ts';
import { removeUnusedAssets } from './removeUnused.ts';
import { ConvertDialog } from './ui/ConvertDialog.tsx';
import { ShrinkDialog } from './ui/ShrinkDialog.tsx';

const inFileMenu = { menu: ['File', 'rewrite'], whileTyping: true } as const;

const dialogs = { shrink: ShrinkDialog, convert: ConvertDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Smaller files, and maps converted between DDNet and Teeworlds 0.7. */
export const shrinkAndConvert: Feature = {
  id: 'shrinkAndConvert',
  manual: { 'map-files#shrinking': ['dialog:shrink'], 'map-files#converting': ['dialog:convert'] },
  commands: [
    { ...inFileMenu, id: 'file.shrink', title: 'Shrink…', run: () => openDialog('shrink') },
    { ...inFileMenu, id: 'file.convert', title: 'Convert…', run: () => openDialog('convert') },
    {
      id: 'map.removeUnused',
      title: 'Remove unused assets',
      menu: ['Map', 'assets'],
      run: removeUnusedAssets,
    },
  ],
  connect: connectRewriting,
  dialogs,
};
