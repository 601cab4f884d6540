import { SPAWN_IDS, TileId } from '../../model/catalogue.ts';
import { findGameTile } from '../../model/tileSearch.ts';
import { openDialog } from '../shell/dialogs.ts';
import { preferenceStore, SCROLL_DEVICES, type ScrollDevice } from '../shell/preferences.ts';
import { ZOOM_STEP, setCamera, zoomBy } from '../view/camera.ts';
import { fitMap, visitGameTile } from '../view/navigation.ts';
import { allWith, type Command } from './command.ts';

function goToCommand(name: string, ids: readonly number[], key: string): Command {
  return {
    id: `view.goTo${name}`,
    title: `Go to ${name.toLowerCase()}`,
    keys: [key],
    menu: ['View', 'Go to>'],
    enabled: ({ map }) => findGameTile(map, ids) !== undefined,
    run: () => visitGameTile(ids),
  };
}

const SCROLL_TITLES: Readonly<Record<ScrollDevice, string>> = {
  detect: 'Detect mouse or trackpad',
  mouse: 'Mouse: scrolling zooms',
  trackpad: 'Trackpad: scrolling pans',
};

function scrollCommand(scrollDevice: ScrollDevice): Command {
  return {
    id: `view.scroll.${scrollDevice}`,
    title: SCROLL_TITLES[scrollDevice],
    menu: ['View', 'Scrolling>'],
    withoutMap: true,
    checked: () => preferenceStore.getState().scrollDevice === scrollDevice,
    run: () => preferenceStore.setState({ scrollDevice }),
  };
}

export const navigationCommands: readonly Command[] = allWith({ inViewer: true }, [
  {
    id: 'view.zoomIn',
    title: 'Zoom in',
    icon: 'zoomIn',
    keys: ['+', '='],
    menu: ['View', 'Zoom>'],
    run: () => zoomBy(1 / ZOOM_STEP),
  },
  {
    id: 'view.zoomOut',
    title: 'Zoom out',
    icon: 'zoomOut',
    keys: ['-'],
    menu: ['View', 'Zoom>'],
    run: () => zoomBy(ZOOM_STEP),
  },
  {
    id: 'view.zoomReset',
    title: 'Game zoom',
    keys: ['Z', '*'],
    menu: ['View', 'Zoom>'],
    run: () => setCamera({ zoom: 1 }),
  },
  {
    id: 'view.fit',
    title: 'Fit the map',
    icon: 'fit',
    keys: ['Shift+F'],
    menu: ['View', 'Zoom>'],
    run: fitMap,
  },
  {
    id: 'view.goTo',
    title: 'Go to a coordinate…',
    icon: 'locate',
    keys: ['J'],
    menu: ['View', 'Go to>'],
    run: () => openDialog('goTo'),
  },
  ...SCROLL_DEVICES.map(scrollCommand),
  goToCommand('Spawn', SPAWN_IDS, 'Shift+Home'),
  goToCommand('Start', [TileId.start], 'PageUp'),
  goToCommand('Finish', [TileId.finish], 'PageDown'),
  {
    id: 'view.goToOrigin',
    title: 'Go to the origin',
    keys: ['Home'],
    menu: ['View', 'Go to>'],
    run: () => setCamera({ centerX: 0, centerY: 0 }),
  },
]);
