import { enterMode, leaveMode, topMode, type Mode } from '../../editor/input/modes.ts';
import { panTool } from '../../editor/input/panTool.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { attempt, dismissNotice, notify } from '../../editor/shell/notices.ts';
import { activeTab, requireTab } from '../../editor/tabs/tabs.ts';
import { projectionOf, viewCenterWorld } from '../../editor/view/camera.ts';
import { playStore, type Origin } from './playState.ts';

const PLACE_NOTICE = 'play-place';

const choosingPlace: Mode = {
  tool: {
    ...panTool,
    id: 'dropTee',
    title: 'Drop a tee',
    keys: [],
    hint: () => 'Click where the tee should start · {edit.cancel} cancels',
    cursor: () => 'crosshair',
    press({ screen }) {
      attempt(() => startPlaying({ kind: 'place', atWorld: projectionOf().toWorld(screen) }));
      return null;
    },
  },
  onLeave: () => dismissNotice(PLACE_NOTICE),
};

function askForPlace(request: string): void {
  leaveMode(choosingPlace);
  enterMode(choosingPlace);
  const action = { label: 'Cancel', run: () => leaveMode(choosingPlace) };
  notify('info', request, { key: PLACE_NOTICE, lasting: true, action });
}

/** The simulator, the sounds and the HUD load here, on first use. */
export async function startPlaying(origin: Origin): Promise<void> {
  const tabId = requireTab().id;
  const { Session, hasSpawn } = await import('./session.ts');
  const tab = activeTab();
  if (tab?.id !== tabId) return;
  if (origin.kind === 'spawn' && !hasSpawn(tab.map))
    askForPlace('This map has no spawn. Click where the tee should start.');
  else Session.start(tab, origin);
}

/** Off the map it asks for a place. Asked again, it takes the middle of the view, which needs no mouse. */
export async function playFromPointer(): Promise<void> {
  const { input } = pointerStore.getState();
  if (!input && topMode() !== choosingPlace) return askForPlace('Click where the tee should start.');
  const atWorld = input ? projectionOf().toWorld(input.screen) : viewCenterWorld();
  await startPlaying({ kind: 'place', atWorld });
}

/** From the spawn, with the design alone: Tutorial's signs tell a player to turn the entities off. */
export async function playAsPlayer(): Promise<void> {
  await startPlaying({ kind: 'spawn' });
  playStore.getState().session?.view.showDesignAlone();
}
