import { ChevronDown, ChevronUp, MonitorPlay, X } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { raisedSubjectStore } from '../../../editor/shell/subjects.ts';
import { activeTab, requireTab } from '../../../editor/tabs/tabs.ts';
import { watchAll } from '../../../editor/shell/watchable.ts';
import {
  cameraStore,
  centerOnTile,
  projectionOf,
  screenStore,
  setCamera,
} from '../../../editor/view/camera.ts';
import type { Point } from '../../../model/records.ts';
import { tileOfWorld } from '../../../model/view.ts';
import { counted } from '../../../model/words.ts';
import type { Coverage, Route } from '../../../route/index.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { keptRuns, runStore } from '../../runs/runState.ts';
import {
  drawRoute,
  isDrawn,
  isKept,
  keepRoute,
  takeOverRoute,
  watchAttempt,
  watchRoute,
} from '../routeRun.ts';
import { isWorking, routeServices, searchStore, type Search } from '../routeState.ts';
import { askAgain, closeSearch, searchLonger, stopSearch } from '../searching.ts';
import {
  describeFurthest,
  describeSpent,
  describeTightMoment,
  describeTile,
  nameOfThing,
  notesOf,
  titleOf,
  verdictOf,
} from '../wording.ts';
import type { Shade } from '../shade.ts';
import { PlaceList } from './PlaceList.tsx';
import './routes.css';

/** The panel with its margin, as in the style sheet. */
const PANEL_WIDTH_PX = 274;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** Centres the tile in the part of the view that the panel leaves free. */
function showTile(tile: Point): void {
  centerOnTile(tile);
  const coveredPx = screenStore.getState().width > PANEL_WIDTH_PX * 1.4 ? PANEL_WIDTH_PX : 0;
  const { centerX } = cameraStore.getState().camera;
  setCamera({ centerX: centerX + coveredPx / 2 / projectionOf().screenPerWorld });
}

interface RouteProps {
  readonly search: Search;
  readonly route: Route;
}

function TightMoments({ search, route }: RouteProps): ReactElement {
  const { tightMoments } = route;
  if (!tightMoments)
    return (
      <p className="soft">
        {isWorking(search.findings)
          ? 'Looking for tight moments…'
          : 'It was stopped before its timing was tried.'}
      </p>
    );
  if (tightMoments.length === 0) return <p className="soft">It has no tight moment.</p>;
  const places = tightMoments.map((moment) => ({
    text: describeTightMoment(moment),
    where: `tick ${moment.tick}`,
    visit: () =>
      watchRoute(requireTab(), search, route, moment.tick).then(() => showTile(tileOfWorld(moment))),
  }));
  return <PlaceList title={counted(places.length, 'tight moment')} places={places} />;
}

function CoverageLists({ coverage: { waysOut, untouched } }: { readonly coverage: Coverage }): ReactElement {
  const listed = (text: string, tile: Point) => ({
    text,
    where: describeTile(tile),
    visit: () => showTile(tile),
  });
  return (
    <>
      {waysOut.length > 0 ? (
        <PlaceList
          title={`${counted(waysOut.length, 'way')} out of the map`}
          places={waysOut.map((tile) => listed('Way out', tile))}
        />
      ) : (
        <p className="soft">No way out of the map was found.</p>
      )}
      {untouched.length > 0 ? (
        <PlaceList
          title={`${counted(untouched.length, 'thing')} never touched`}
          places={untouched.map((thing) => listed(nameOfThing(thing), thing.tile))}
        />
      ) : (
        <p className="soft">It missed no pickup, button or teleporter.</p>
      )}
    </>
  );
}

const watchRuns = (listener: () => void): (() => void) => watchAll([runStore, keptRuns], listener);

function OtherPathNote({ search, route }: RouteProps): ReactElement | null {
  const isMissing = useSyncExternalStore(watchRuns, () => {
    const tab = activeTab();
    return tab !== null && !isDrawn(tab, route);
  });
  if (!isMissing) return null;
  const draw = (): void => {
    routeServices.get().focusMap();
    drawRoute(requireTab(), search, route);
  };
  return (
    <div className="row">
      <p className="soft grow">Its path is not on the map.</p>
      <TextButton tip="Draw it in place of the path that is there" onPress={draw}>
        Show it
      </TextButton>
    </div>
  );
}

function RouteButtons({
  search,
  route,
  onWatch,
}: RouteProps & { readonly onWatch: () => void }): ReactElement {
  const wasKept = useSyncExternalStore(keptRuns.subscribe, () => isKept(route));
  return (
    <>
      <TextButton
        tip="Play it on the timeline"
        onPress={() => watchRoute(requireTab(), search, route).then(onWatch)}
      >
        Watch
      </TextButton>
      <TextButton
        tip="Play on from the tick that the timeline shows, or else from the start"
        onPress={() => takeOverRoute(search, route)}
      >
        Take over
      </TextButton>
      <TextButton
        tip="Have it simulated again after each edit"
        onPress={() => keepRoute(requireTab(), search, route)}
      >
        {wasKept ? 'Kept' : 'Keep'}
      </TextButton>
    </>
  );
}

/** One button in changing roles, so that the keyboard's focus stays on it. */
function nextStepOf({ findings, isStale }: Search): { text: string; act: typeof askAgain } | null {
  if (isWorking(findings)) return { text: 'Stop', act: stopSearch };
  if (findings.phase === 'stopped' && !isStale) return { text: 'Search longer', act: searchLonger };
  const isSettled = findings.route ?? findings.walledOff ?? findings.error;
  return isStale || !isSettled ? { text: 'Ask again', act: askAgain } : null;
}

export function SearchPanel(): ReactElement | null {
  const search = useStore(searchStore, (state) => state.search);
  // A new search has a new shade, and so starts unfolded.
  const [foldedFor, setFoldedFor] = useState<Shade | null>(null);
  useEffect(() => raisedSubjectStore.setState({ subject: 'section:routes' }), [search?.inquiry]);
  if (!search) return null;
  const { inquiry, question, findings, isStale, shade } = search;
  const { furthest, attempt, coverage, error, walledOff, spentMs, ticksSearched } = findings;
  const route = findings.phase === 'tidying' || isStale ? null : findings.route;
  const step = nextStepOf(search);
  const isFolded = foldedFor === shade && !isStale;
  // The timeline keeps the tee in the middle of the view, which the panel covers on a small screen.
  const makeRoom = (): void =>
    setFoldedFor(screenStore.getState().width < PANEL_WIDTH_PX * 2.5 ? shade : null);
  const close = (): void => {
    routeServices.get().focusMap();
    closeSearch(requireTab());
  };
  return (
    <section
      className={`floating route-search ${isFolded ? 'folded' : ''}`}
      aria-label="Route search"
      data-subject="section:routes"
    >
      <div className="row">
        <strong className="grow">{titleOf(inquiry)}</strong>
        <IconButton
          icon={isFolded ? ChevronDown : ChevronUp}
          label="Details"
          aria-expanded={!isFolded}
          isDisabled={isStale}
          onPress={() => setFoldedFor(isFolded ? null : shade)}
        />
        <IconButton icon={X} label="Close the route search" onPress={close} />
      </div>
      <div role="status" className="route-verdict">
        {isStale && (
          <p className="route-warning">
            {isWorking(findings)
              ? 'The map has changed, so it starts again.'
              : 'Stale: the map has changed since.'}
          </p>
        )}
        <p className={isStale ? 'soft' : error ? 'route-error' : ''}>{verdictOf(question, findings)}</p>
        {notesOf(search).map((note) => (
          <p key={note} className="route-warning">
            {note}
          </p>
        ))}
      </div>
      {!error && !walledOff && !findings.route && (
        <p className="soft route-figures">
          {describeSpent(spentMs)} · {COMPACT.format(ticksSearched)} ticks · {COMPACT.format(shade.count)}{' '}
          tiles reached
        </p>
      )}
      {furthest && (
        <div className="row">
          <TextButton
            className="quiet route-furthest"
            tip="Show this place"
            onPress={() => showTile(furthest.tile)}
          >
            Got to {describeFurthest(furthest)}
          </TextButton>
          {attempt && (
            <IconButton
              icon={MonitorPlay}
              label="Watch the furthest attempt"
              onPress={() => watchAttempt(requireTab(), search, attempt).then(makeRoom)}
            />
          )}
        </div>
      )}
      {route && <OtherPathNote search={search} route={route} />}
      {(route || step) && (
        <div className="row route-buttons">
          {route && <RouteButtons search={search} route={route} onWatch={makeRoom} />}
          {step && <TextButton onPress={() => step.act(requireTab())}>{step.text}</TextButton>}
        </div>
      )}
      {route && <TightMoments search={search} route={route} />}
      {coverage && <CoverageLists coverage={coverage} />}
    </section>
  );
}
