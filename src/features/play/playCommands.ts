import { allWith, type Command } from '../../editor/commands/command.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { ZOOM_STEP } from '../../editor/view/camera.ts';
import { canvasMenuPlace } from '../../editor/view/canvasMenu.ts';
import type { ButtonName } from './controls.ts';
import { optionStore } from './options.ts';
import { hasSession, isSteering, memoryStore, playStore } from './playState.ts';
import type { Session } from './session.ts';
import { playFromPointer, startPlaying } from './start.ts';

const MENU = ['Tools', 'Play>'] as const;
const WEAPONS = ['hammer', 'gun', 'shotgun', 'grenade', 'laser'] as const;

function session(): Session {
  const current = playStore.getState().session;
  if (!current) throw new Error('No map is being played.');
  return current;
}

function playFromSpot(): Promise<void> {
  const { spot } = memoryStore.getState();
  if (!spot) throw new Error('No spot has been kept in this map.');
  return startPlaying({ kind: 'spot', spot });
}

const hasSpot = (): boolean => memoryStore.getState().spot !== null;

function heldCommand(button: ButtonName, title: string, keys: readonly string[]): Command {
  const hold = (): (() => void) => session().hold(button);
  return { id: `play.${button}`, title, keys, hold, run: () => hold()() };
}

const starting: readonly Command[] = [
  {
    id: 'play.fromPointer',
    title: 'Play from the pointer',
    icon: 'play',
    keys: ['I', 'F4'],
    atPlace: true,
    titleNow: () => (canvasMenuPlace() ? 'Play from here' : undefined),
    run: playFromPointer,
  },
  {
    id: 'play.fromSpawn',
    title: 'Play from the spawn',
    icon: 'play',
    keys: ['Shift+I', 'Shift+F4'],
    run: () => startPlaying({ kind: 'spawn' }),
  },
  {
    id: 'play.fromSpot',
    title: 'Play from the kept spot',
    stores: [memoryStore],
    enabled: hasSpot,
    run: playFromSpot,
  },
  {
    id: 'play.options',
    title: 'Weapons, abilities and mouse…',
    icon: 'settings',
    inViewer: false,
    run: () => openDialog('playOptions'),
  },
];

const steering = allWith({ enabled: isSteering }, [
  heldCommand('left', 'Walk left', ['A', 'ArrowLeft']),
  heldCommand('right', 'Walk right', ['D', 'ArrowRight']),
  heldCommand('jump', 'Jump', ['Space', 'W', 'ArrowUp']),
  heldCommand('fire', 'Fire', ['MouseLeft']),
  heldCommand('hook', 'Hook', ['MouseRight']),
  heldCommand('hookLine', 'Show the hook line', ['S']),
  heldCommand('kill', 'Kill the tee', ['K']),
  heldCommand('rewind', 'Rewind', ['Q']),
  ...WEAPONS.map((name, weapon) => ({
    id: `play.weapon.${name}`,
    title: `Take the ${name}`,
    keys: [String(weapon + 1)],
    run: () => session().controls.chooseWeapon(weapon),
  })),
  {
    id: 'play.previousWeapon',
    title: 'Previous weapon',
    keys: ['WheelUp'],
    run: () => session().controls.cycleWeapon(-1),
  },
  {
    id: 'play.nextWeapon',
    title: 'Next weapon',
    keys: ['WheelDown'],
    run: () => session().controls.cycleWeapon(1),
  },
  { id: 'play.swap', title: 'Add the dummy, or swap to it', keys: ['X'], run: () => session().swap() },
  {
    id: 'play.dummyHammer',
    title: 'The dummy hammers',
    keys: ['H'],
    checked: () => playStore.getState().dummyHammers,
    run: () => session().toggleDummyHammer(),
  },
  {
    id: 'play.zoomIn',
    title: 'Zoom the game in',
    keys: ['+', '='],
    run: () => session().view.zoomBy(1 / ZOOM_STEP),
  },
  {
    id: 'play.zoomOut',
    title: 'Zoom the game out',
    keys: ['-'],
    run: () => session().view.zoomBy(ZOOM_STEP),
  },
  { id: 'play.zoomReset', title: 'Reset the zoom', keys: ['Z', '*'], run: () => session().view.resetZoom() },
  {
    id: 'play.look',
    title: 'Design, entities or both',
    keys: ['G'],
    run: () => session().view.cycleLook(),
  },
]);

const directing = allWith({ enabled: hasSession, menuGroup: 'session' }, [
  {
    id: 'play.pause',
    title: 'Pause to edit, or go on',
    icon: 'pause',
    keys: ['P'],
    menu: MENU,
    whilePlaying: hasSession,
    run: () => (isSteering() ? session().pause() : session().goOn()),
  },
  { id: 'play.goOn', title: 'Let time run', icon: 'play', keys: ['Enter'], run: () => session().goOn() },
  {
    id: 'play.stepBack',
    title: 'Stop time, then play one tick back',
    icon: 'stepBack',
    keys: [','],
    whilePlaying: hasSession,
    run: () => session().step(-1),
  },
  {
    id: 'play.step',
    title: 'Stop time, then play one tick',
    icon: 'stepOn',
    keys: ['.'],
    whilePlaying: hasSession,
    run: () => session().step(1),
  },
  { id: 'play.slower', title: 'Slow motion', keys: ['T'], run: () => session().cycleSpeed() },
  {
    id: 'play.retry',
    title: 'Retry from the start',
    icon: 'turnAnticlockwise',
    keys: ['R'],
    menu: MENU,
    run: () => session().retry(),
  },
  {
    id: 'play.keepSpot',
    title: 'Keep this spot',
    icon: 'flag',
    keys: ['C'],
    menu: MENU,
    run: () => session().keepSpot(),
  },
  {
    id: 'play.toSpot',
    title: 'Back to the kept spot',
    keys: ['V'],
    stores: [playStore, memoryStore],
    enabled: () => hasSession() && hasSpot(),
    run: playFromSpot,
  },
  {
    id: 'play.sound',
    title: 'Mute the game, or hear it',
    keys: ['M'],
    run: () => runCommand('view.gameSounds'),
  },
  {
    id: 'play.showKeys',
    title: 'Show the game’s keys',
    icon: 'keyboard',
    keys: ['?'],
    run: () => optionStore.setState(({ showKeys }) => ({ showKeys: !showKeys })),
  },
  {
    id: 'play.stop',
    title: 'Stop playing',
    icon: 'close',
    keys: ['Escape'],
    menu: MENU,
    // In a pause the editor's Escape first drops a drag or a brush. The viewer has no such key.
    whilePlaying: () => isSteering() || (hasSession() && isEmbedded()),
    run: () => session().stop(),
  },
]);

export const playCommands = allWith({ inViewer: true }, [
  ...allWith({ menu: MENU }, starting),
  ...allWith({ stores: [playStore], whilePlaying: isSteering }, [...steering, ...directing]),
]);
