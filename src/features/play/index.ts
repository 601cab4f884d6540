import type { Feature } from '../../editor/feature.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { connectDevices } from './browser.ts';
import { isValidOption, optionStore } from './options.ts';
import { playCommands } from './playCommands.ts';
import { hasSession, memoryStore, playStore } from './playState.ts';
import { OptionsDialog } from './ui/OptionsDialog.tsx';
import { LazyHud, PlayButton } from './ui/PlayButton.tsx';

const dialogs = { playOptions: OptionsDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

const spotOverlay: Overlay = {
  staysInGame: true,
  stores: [memoryStore, playStore],
  draw(painter) {
    const { spot } = memoryStore.getState();
    if (spot && hasSession()) painter.in(projectionOf()).disc(spot.atWorld, 7, PENS.selection);
  },
};

/** Playing the map in the page, by the server's physics. */
export const play: Feature = {
  id: 'play',
  manual: { playing: ['tool:dropTee', 'dialog:playOptions'], 'playing#keys': ['tool:play'] },
  commands: playCommands,
  overlays: [spotOverlay],
  dialogs,
  parts: [
    { slot: 'topBar', Content: PlayButton },
    { slot: 'viewerBar', Content: PlayButton },
    { slot: 'time', Content: LazyHud, shows: hasSession, stores: [playStore] },
  ],
  backOut() {
    const { session } = playStore.getState();
    session?.stop();
    return session !== null;
  },
  connect: connectDevices,
  start: () => remember(optionStore, 'play', isValidOption),
};
