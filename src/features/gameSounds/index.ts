import type { Feature } from '../../editor/feature.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { connectGameSounds } from './browser.ts';
import { gameSoundStore } from './gameSoundState.ts';

/** What a played game sounds like. */
export const gameSounds: Feature = {
  id: 'gameSounds',
  commands: [
    {
      id: 'view.gameSounds',
      title: 'Play the game’s sounds',
      icon: 'sound',
      inViewer: true,
      menu: ['Art', 'listen'],
      stores: [gameSoundStore],
      checked: () => gameSoundStore.getState().isOn,
      run: () => gameSoundStore.setState(({ isOn }) => ({ isOn: !isOn })),
    },
  ],
  connect: connectGameSounds,
  start: () =>
    remember(
      gameSoundStore,
      'gameSounds',
      (_field, value) => typeof value !== 'number' || (value >= 0 && value <= 1),
    ),
};
