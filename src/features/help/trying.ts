import { gridLayers } from '../../edit/dress/index.ts';
import { THEMES, removeTheme, themeOf } from '../../edit/dress/themes/index.ts';
import { templateMap } from '../../edit/templates/index.ts';
import { transact } from '../../edit/transaction.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { artStore } from '../../editor/files/art.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { createMapFrom } from '../../editor/files/mapFiles.ts';
import { SAMPLE_MAPS, openSample } from '../../editor/files/samples.ts';
import { modeStore, topMode } from '../../editor/input/modes.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { chooseTool, currentTool } from '../../editor/input/tools.ts';
import { dismissNotice, notify, type NoticeAction } from '../../editor/shell/notices.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { restingMap, activeTab, requireTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { dressChoices, isFollowing, setFollowing } from '../dress/dressChoices.ts';
import { workInPhysicsLayer } from '../layers/physicsLayers.ts';
import { hasSession, playStore } from '../play/playState.ts';
import { playAsPlayer } from '../play/start.ts';
import { pickTiles } from '../tiles/brushState.ts';
import { setNib } from '../tiles/nib.ts';
import { firstStepStore, type StepId } from './firstSteps.ts';

/** In the game layer's picker. */
const HOOKABLE = { x: 1, y: 0, width: 1, height: 1 };
/** Few maps have thinner ground to learn its look from. */
const GROUND_TILES = 3;
const GUIDANCE = 'first-step';

/** Says what to do next, until the map is edited or played, or another is shown. */
function guide(message: string, action?: NoticeAction): void {
  const { id, history } = requireTab();
  const applies = (): boolean => activeTab()?.id === id && activeTab()?.history === history;
  notify('info', message, { key: GUIDANCE, lasting: true, tabId: id, action, applies });
}

function tryPainting(): void {
  workInPhysicsLayer('game');
  chooseTool('brush');
  pickTiles('game', HOOKABLE);
  panelStore.setState({ inspectorTab: 'edit' });
  guide('Drag through the air to paint ground. The Edit tab has the other tiles.');
}

/** A theme would cover a design that the map already has, so such a map is dressed in its own style. */
function tryDressing(): void {
  workInPhysicsLayer('game');
  const { map } = requireTab();
  if (themeOf(map) === undefined && gridLayers(map).length > 0) {
    tryPainting();
    setNib({ sizeTiles: GROUND_TILES });
    setFollowing(requireTab(), true);
    return guide(
      'Design follows is on. Drag through the air, and new ground is drawn in this map’s own style.',
    );
  }
  panelStore.setState({ inspectorTab: 'properties' });
  const { id, title } = THEMES[themeOf(map) === THEMES[0].id ? 1 : 0];
  guide('A theme draws the whole design for you. They are all under Properties.', {
    label: `Try ${title}`,
    run: () => runCommand(`theme.${id}`),
  });
}

/** Sets the editor up for the step, and leaves the edit to the person. */
export function tryStep(id: StepId): unknown {
  return { paint: tryPainting, play: () => runCommand('play.fromSpawn'), dress: tryDressing }[id]();
}

/** For the start screen: first opens a map that suits the step. */
export async function tryStepInNewMap(id: StepId): Promise<void> {
  const { paths } = artStore.getState();
  const sample = SAMPLE_MAPS.find(({ title, path }) => title === 'Tutorial' && paths?.includes(path));
  if (id === 'play' && sample) await openSample(sample);
  else {
    await fileServices.get().whenFeaturesStarted();
    const course = templateMap('race');
    createMapFrom(id === 'dress' ? transact(course, removeTheme) : course);
  }
  await (id === 'play' ? playAsPlayer() : tryStep(id));
}

function tickOff(id: StepId): void {
  if (!firstStepStore.getState()[id]) firstStepStore.setState({ [id]: true });
}

function tickOffEdit(tab: MapTab, before: MapTab): void {
  if (tab.history.steps === before.history.steps) return;
  const themeId = themeOf(tab.map);
  if (themeId !== themeOf(before.map)) {
    if (themeId !== undefined) tickOff('dress');
    return;
  }
  const isStroke = currentTool(tab).usesBrush && pointerStore.getState().input !== null;
  if (!isStroke || tab.map.grids === restingMap(before).grids) return;
  tickOff('paint');
  // A template follows from the start, which is nothing that the person did.
  if (dressChoices.in(tab)?.following && isFollowing(tab)) tickOff('dress');
}

/** A step counts however the person came to do it. */
export function tickOffFirstSteps(): void {
  modeStore.subscribe(() => topMode() && dismissNotice(GUIDANCE));
  playStore.subscribe(() => hasSession() && tickOff('play'));
  tabStore.subscribe(({ active }, { active: before }) => {
    if (active && active.id === before?.id) tickOffEdit(active, before);
  });
}
