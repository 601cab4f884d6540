import { allWith, type Command } from '../../editor/commands/command.ts';
import { modeStore } from '../../editor/input/modes.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { findTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { canvasMenuPlace } from '../../editor/view/canvasMenu.ts';
import { worldStore } from '../../editor/view/worldSource.ts';
import type { Point } from '../../model/records.ts';
import { fewRectsOf } from '../../model/region.ts';
import { playFrom } from '../play/lastRun.ts';
import { hasSession, playStore } from '../play/playState.ts';
import { watchedRun } from '../runs/watching.ts';
import { isPicking, pickMiddle, pickPlace } from './picking.ts';
import { isWorking, searchStore, type Inquiry, type Search } from './routeState.ts';

/** The search, its workers and the simulator load here, on first use. */
export const loadSearching = () => import('./searching.ts');

export async function askQuestion(inquiry: Inquiry): Promise<void> {
  const { id } = requireTab();
  const { startSearch } = await loadSearching();
  const tab = findTab(id);
  if (tab) startSearch(tab, inquiry);
}

/** The place of the canvas's menu, or else a click. */
function withStart(ask: (from: Point) => unknown): unknown {
  const place = canvasMenuPlace();
  return place ? ask(place) : pickPlace('Click where the tee starts', ask);
}

const askForGoal = (inquiry: Inquiry): void =>
  pickPlace('Click where the tee should get to', (to) => askQuestion({ ...inquiry, to }), inquiry.from);

function askFromGame(): void {
  const { session } = playStore.getState();
  session?.pause();
  if (session) askForGoal({ game: session.standing() });
}

const hasSelection = (tab: MapTab): boolean => tab.selectedTiles.size > 0;
const selectionAvoided = (): Inquiry => ({ avoid: fewRectsOf(requireTab().selectedTiles) });

function onSearch(
  action: 'stopSearch' | 'searchLonger' | 'askAgain' | 'closeSearch',
  applies: (search: Search) => boolean,
): Omit<Command, 'id' | 'title'> {
  return {
    stores: [searchStore],
    enabled(tab) {
      const { search } = searchStore.stateIn(tab);
      return search !== null && applies(search);
    },
    run: async () => (await loadSearching())[action](requireTab()),
  };
}

export const routeCommands: readonly Command[] = [
  ...allWith({ menu: ['Tools', 'Routes>'], atPlace: true }, [
    { id: 'routes.finish', title: 'Can the map be finished?', run: () => askQuestion({}) },
    {
      id: 'routes.between',
      title: 'Can a tee get from here to there?',
      run: () => withStart((from) => askForGoal({ from })),
    },
    {
      id: 'routes.fromGame',
      title: 'Can the paused tee get there?',
      enabled: hasSession,
      stores: [playStore],
      run() {
        const [to, { session }] = [canvasMenuPlace(), playStore.getState()];
        return to && session ? askQuestion({ game: session.standing(), to }) : askFromGame();
      },
    },
    {
      id: 'routes.skip',
      menuGroup: 'skip',
      title: 'Can the selection be skipped?',
      enabled: hasSelection,
      run: () => askQuestion(selectionAvoided()),
    },
    {
      id: 'routes.skipBetween',
      menuGroup: 'skip',
      title: 'Can the selection be skipped from here to there?',
      enabled: hasSelection,
      run: () => withStart((from) => askForGoal({ ...selectionAvoided(), from })),
    },
    {
      id: 'routes.missCheckpoint',
      menuGroup: 'skip',
      title: 'Can a checkpoint be missed?',
      run: () => openDialog('missCheckpoint'),
    },
    {
      id: 'routes.explore',
      menuGroup: 'explore',
      title: 'Where can a tee get to?',
      run: () => askQuestion({ to: 'everywhere' }),
    },
    {
      id: 'routes.exploreFrom',
      menuGroup: 'explore',
      title: 'Where can a tee get to from here?',
      run: () => withStart((from) => askQuestion({ from, to: 'everywhere' })),
    },
  ]),
  {
    ...onSearch('stopSearch', ({ findings }) => isWorking(findings)),
    id: 'routes.stop',
    title: 'Stop the route search',
  },
  {
    ...onSearch('searchLonger', ({ findings, isStale }) => findings.phase === 'stopped' && !isStale),
    id: 'routes.longer',
    title: 'Search longer for a route',
  },
  { ...onSearch('askAgain', () => true), id: 'routes.again', title: 'Start the route search again' },
  { ...onSearch('closeSearch', () => true), id: 'routes.close', title: 'Close the route search' },
  {
    id: 'routes.takeOver',
    title: 'Take over the watched run',
    menu: ['Tools', 'Runs>'],
    enabled: () => watchedRun() !== null,
    stores: [worldStore],
    run() {
      const watched = watchedRun();
      return watched && playFrom(watched.named.run, watched.tick, watched.named.handover?.teeId);
    },
  },
  {
    id: 'routes.pickMiddle',
    title: 'Pick the middle of the view for the route search',
    keys: ['Enter'],
    borrowsKeys: true,
    enabled: isPicking,
    stores: [modeStore],
    run: pickMiddle,
  },
];
