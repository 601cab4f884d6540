import type { Feature } from '../../editor/feature.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { onSelectedImage } from '../images/imageCommands.ts';
import { pickAndPlacePicture, placeImage } from './pictureQuads.ts';
import { TextDialog } from './ui/TextDialog.tsx';

const dialogs = { addText: TextDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Text and logos, each as an image on a quad. */
export const signs: Feature = {
  id: 'signs',
  manual: { 'images#text-and-logos': ['dialog:addText'] },
  commands: [
    {
      id: 'sign.text',
      title: 'Add text…',
      icon: 'text',
      menu: ['Art', 'signs'],
      run: () => openDialog('addText'),
    },
    {
      id: 'sign.logo',
      title: 'Add a logo or picture…',
      icon: 'image',
      menu: ['Art', 'signs'],
      run: pickAndPlacePicture,
    },
    { id: 'sign.fromImage', title: 'Place image on a quad', ...onSelectedImage(placeImage) },
  ],
  dialogs,
};
