import { lazy } from 'react';
import type { Feature } from '../../editor/feature.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { connectRooms } from './browser.ts';
import { RoomStatus } from './ui/RoomStatus.tsx';
import { ShareButton } from './ui/ShareButton.tsx';
import { YourNameDialog } from './ui/YourNameDialog.tsx';

const dialogs = {
  // It brings Yjs with it, which editing alone does not need.
  share: lazy(async () => ({ default: (await import('./ui/ShareDialog.tsx')).ShareDialog })),
  yourName: YourNameDialog,
};

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Several people in one map. */
export const rooms: Feature = {
  id: 'rooms',
  manual: { 'rooms#sharing-a-map': ['dialog:share'], 'rooms#people-in-a-room': ['dialog:yourName'] },
  commands: [
    {
      id: 'room.share',
      title: 'Share and edit together…',
      menu: ['File', 'room'],
      run: () => openDialog('share'),
    },
    { id: 'room.name', title: 'Change your name in shared maps…', run: () => openDialog('yourName') },
  ],
  parts: [
    { slot: 'topBar', Content: ShareButton },
    { slot: 'statusText', Content: RoomStatus, shows: (tab) => tab.shared !== undefined },
  ],
  dialogs,
  connect: connectRooms,
};
