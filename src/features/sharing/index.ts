import { allWith } from '../../editor/commands/command.ts';
import type { Feature } from '../../editor/feature.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { LinkDialog } from './ui/LinkDialog.tsx';
import { PictureDialog } from './ui/PictureDialog.tsx';

const dialogs = { picture: PictureDialog, link: LinkDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Pictures of a map, and links to a view of it. */
export const sharing: Feature = {
  id: 'sharing',
  manual: { 'viewer#pictures': ['dialog:picture'], 'viewer#links': ['dialog:link'] },
  commands: allWith({ whileTyping: true }, [
    {
      id: 'file.exportPicture',
      title: 'Export a picture…',
      icon: 'camera',
      keys: ['F10'],
      menu: ['File', 'share'],
      run: () => openDialog('picture'),
    },
    {
      id: 'file.link',
      title: 'Link to this view…',
      icon: 'link',
      menu: ['File', 'share'],
      run: () => openDialog('link'),
    },
  ]),
  dialogs,
};
