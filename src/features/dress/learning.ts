import { learnStyle, type Lesson, type Style } from '../../edit/dress/index.ts';
import { themeOf } from '../../edit/dress/themes/index.ts';
import { isCancellation, messageOf, notify } from '../../editor/shell/notices.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { activeTab, findTab, restingMap, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { physicsGrid, type MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { EMPTY_REGION, unionRegions, type Region } from '../../model/region.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import { dressChoices, exampleOf, followingLayerIds, isFollowing, setFollowing } from './dressChoices.ts';
import { unknownRegion } from './unknownCells.ts';

type LayersLesson = Lesson & { readonly layerIds: readonly LayerId[] };

export const styleLearner =
  serviceSlot<(map: MapDocument, lesson: LayersLesson, signal: AbortSignal) => Promise<Style>>(
    'style learner',
  );

/** Marked cells are left out: their design is a guess, and must not become the map's style. */
export function lessonFor(tab: MapTab, map: MapDocument, except: Region = EMPTY_REGION): LayersLesson {
  const example = exampleOf(tab);
  return {
    layerIds: followingLayerIds(tab, map),
    from: example.size > 0 ? example : undefined,
    except: unionRegions(except, unknownRegion(tab, map)),
  };
}

/** A style is of use only while all of these stay the same. */
type Premises = readonly unknown[];

interface LearningState {
  readonly learnt: { readonly style: Style; readonly premises: Premises } | null;
  readonly underWay: { readonly premises: Premises; readonly stop: AbortController } | null;
  /** A style knows where its examples lie, so a resize, shift or splice outdates it. */
  readonly moveCount: number;
}

export const learningStore = perTab<LearningState>(() => ({ learnt: null, underWay: null, moveCount: 0 }));

function premisesOf(tab: MapTab, map: MapDocument): Premises {
  const game = physicsGrid(map, 'game');
  const layers = followingLayerIds(tab, map).flatMap((id) => {
    const layer = map.layers.get(id);
    return [id, layer?.type === 'tiles' && layer.image];
  });
  return [exampleOf(tab), learningStore.stateIn(tab).moveCount, game?.width, game?.height, ...layers];
}

const areSame = (a: Premises | undefined, b: Premises): boolean =>
  a?.length === b.length && a.every((value, at) => value === b[at]);

export function readyStyle(tab: MapTab, map: MapDocument = restingMap(tab)): Style | undefined {
  const { learnt } = learningStore.stateIn(tab);
  return areSame(learnt?.premises, premisesOf(tab, map)) ? learnt?.style : undefined;
}

function stopLearning(tab: MapTab): void {
  const { underWay } = learningStore.stateIn(tab);
  if (!underWay) return;
  learningStore.setStateIn(tab, { underWay: null });
  underWay.stop.abort();
}

/** An edit cannot wait for a worker. One that comes too early is slow, and not left without its design. */
export function styleAtOnce(tab: MapTab, map: MapDocument): Style {
  const ready = readyStyle(tab, map);
  if (ready) return ready;
  stopLearning(tab);
  const style = learnStyle(map, lessonFor(tab, map));
  learningStore.setStateIn(tab, { learnt: { style, premises: premisesOf(tab, map) } });
  return style;
}

async function learnInWorker(tab: MapTab): Promise<void> {
  stopLearning(tab);
  const map = restingMap(tab);
  const underWay = { premises: premisesOf(tab, map), stop: new AbortController() };
  const isWanted = (): boolean => learningStore.stateIn(tab).underWay === underWay;
  const learn = (): Promise<Style> => styleLearner.get()(map, lessonFor(tab, map), underWay.stop.signal);
  learningStore.setStateIn(tab, { underWay });
  try {
    // Nobody waits for a style that only brings a usable one up to date.
    const style = await (readyStyle(tab)
      ? learn()
      : runTask("Learning the map's style", ({ signal }) => {
          signal.addEventListener('abort', () => underWay.stop.abort());
          return learn();
        }));
    if (isWanted())
      learningStore.setStateIn(tab, { learnt: { style, premises: underWay.premises }, underWay: null });
  } catch (error) {
    const open = findTab(tab.id);
    if (!isWanted() || !open) return;
    learningStore.setStateIn(open, { underWay: null });
    setFollowing(open, false);
    if (!isCancellation(error))
      notify(
        'error',
        `The style of ${open.name} could not be learnt, so its design no longer follows. ${messageOf(error)}`,
      );
  }
}

const needsStyle = (tab: MapTab): boolean => isFollowing(tab) && themeOf(tab.map) === undefined;

function keepStyleReady(): void {
  const tab = activeTab();
  if (!tab || tab.gesture || tab.opening) return;
  const { learnt, underWay } = learningStore.stateIn(tab);
  if (!needsStyle(tab)) {
    stopLearning(tab);
    // What is drawn from now on would be missing from it.
    if (learnt) learningStore.setStateIn(tab, { learnt: null });
  } else if (readyStyle(tab)) {
    if (underWay && !areSame(underWay.premises, premisesOf(tab, tab.map))) stopLearning(tab);
  } else if (!areSame(underWay?.premises, premisesOf(tab, tab.map))) void learnInWorker(tab);
}

/** Grids as following left them. They hold nothing that the style does not know. */
export const followedGrids = new WeakSet<TileGrid>();

/** How long the design must rest after it was drawn by hand, before it is learnt again. */
export const RELEARN_AFTER_MS = 1000;
const relearning = perTab<{ timer?: ReturnType<typeof setTimeout> }>(() => ({}));

function relearnSoon(tab: MapTab): void {
  clearTimeout(relearning.stateIn(tab).timer);
  const timer = setTimeout(() => {
    const open = findTab(tab.id);
    if (open?.gesture) relearnSoon(open);
    else if (open && needsStyle(open)) void learnInWorker(open);
  }, RELEARN_AFTER_MS);
  relearning.setStateIn(tab, { timer });
}

function wasDrawnByHand(tab: MapTab, before: MapDocument): boolean {
  const { grids } = restingMap(tab);
  if (grids === before.grids || !needsStyle(tab)) return false;
  return followingLayerIds(tab).some((id) => {
    const grid = grids.get(id);
    return grid && grid !== before.grids.get(id) && !followedGrids.has(grid);
  });
}

export function keepLearning(): void {
  tabStore.subscribe(({ tabs }, previous) => {
    for (const tab of tabs) {
      const before = previous.tabs.find(({ id }) => id === tab.id);
      if (before && wasDrawnByHand(tab, restingMap(before))) relearnSoon(tab);
    }
    for (const closed of previous.tabs.filter(({ id }) => !findTab(id))) stopLearning(closed);
    // A move is announced after the map has changed, and would outdate a style that was asked for now.
    queueMicrotask(keepStyleReady);
  });
  onGameTilesMoved((tab) => learningStore.setStateIn(tab, ({ moveCount }) => ({ moveCount: moveCount + 1 })));
  dressChoices.subscribe(() => queueMicrotask(keepStyleReady));
  keepStyleReady();
}
