import type { Point } from '../../model/records.ts';
import { preferenceStore } from '../preferences.ts';
import { ZOOM_STEP, panByScreen, setCamera, zoomBy } from '../view/camera.ts';
import { clockStore, setClock } from '../view/clock.ts';
import { startPanning } from '../view/keyPan.ts';
import { togglePhysics } from '../view/scene.ts';
import type { Command } from './command.ts';

const PAN_STEP_PX = 120;
const FAST = 3;

function panCommands(side: string, key: string, direction: Point): Command[] {
  return [1, FAST].map((speed) => ({
    id: `view.pan${side}${speed === FAST ? 'Fast' : ''}`,
    title: `Pan ${side.toLowerCase()}${speed === FAST ? ', fast' : ''}`,
    keys: [speed === FAST ? `Shift+${key}` : key],
    run: () => panByScreen(direction.x * speed * PAN_STEP_PX, direction.y * speed * PAN_STEP_PX),
    hold: () => startPanning(direction, speed),
  }));
}

export const viewCommands: readonly Command[] = [
  {
    id: 'view.zoomIn',
    title: 'Zoom in',
    icon: 'zoomIn',
    keys: ['+', '='],
    menu: ['View', 'zoom'],
    run: () => zoomBy(1 / ZOOM_STEP),
  },
  {
    id: 'view.zoomOut',
    title: 'Zoom out',
    icon: 'zoomOut',
    keys: ['-'],
    menu: ['View', 'zoom'],
    run: () => zoomBy(ZOOM_STEP),
  },
  {
    id: 'view.zoomReset',
    title: 'Game zoom',
    keys: ['*'],
    menu: ['View', 'zoom'],
    run: () => setCamera({ zoom: 1 }),
  },
  {
    id: 'view.physics',
    title: 'Physics layers',
    keys: ['Shift+G'],
    menu: ['View', 'show'],
    checked: () => preferenceStore.getState().physicsBlend > 0,
    run: togglePhysics,
  },
  {
    id: 'view.animate',
    title: 'Play animations',
    icon: 'play',
    keys: ['P', 'Mod+M', 'Alt+M'],
    menu: ['View', 'show'],
    stores: [clockStore],
    checked: () => clockStore.getState().playing,
    run: () => setClock({ playing: !clockStore.getState().playing }),
  },
  ...panCommands('Up', 'W', { x: 0, y: -1 }),
  ...panCommands('Left', 'A', { x: -1, y: 0 }),
  ...panCommands('Down', 'S', { x: 0, y: 1 }),
  ...panCommands('Right', 'D', { x: 1, y: 0 }),
];
