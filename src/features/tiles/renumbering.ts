import { boundPieces } from '../../edit/parts/part.ts';
import { renumberSettings } from '../../edit/parts/partSettings.ts';
import { numberedTiles, renumberPlaced, type PlacedPart } from '../../edit/parts/renumberPlaced.ts';
import { freeNumbers, takenNumbers } from '../../edit/renumber.ts';
import type { Brush } from '../../edit/tiles/brush.ts';
import {
  WIRED_SPACES,
  findClashes,
  numbersIn,
  planRenumbering,
  withNumbers,
  type Clash,
  type Renumbering,
} from '../../edit/tiles/renumberBrush.ts';
import { dismissNotice, messageOf, notify, type Notice } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { NUMBER_SPACE_LAYERS, type NumberSpace } from '../../model/tileSearch.ts';
import { counted } from '../../model/words.ts';
import { frameOf, targetsOf, type HeldPart } from './brushPairing.ts';
import { brushStore, setBrush, setBrushValue, usableBrush } from './brushState.ts';
import { placedValues } from './tileValues.ts';

const NOTICE_KEY = 'renumber';
const MOST_NUMBERS_NAMED = 8;

/** The tiles to renumber: some of the map's, or else the brush's. */
interface Subject {
  readonly tiles: Brush;
  readonly placed?: PlacedPart;
}

const NO_TILES: Brush = { width: 1, height: 1, pieces: [] };

const placedSubject = ({ map }: MapTab, placed: PlacedPart): Subject => ({
  tiles: numberedTiles(map, placed) ?? NO_TILES,
  placed,
});

function brushSubject(tab: MapTab): Subject {
  const brush = usableBrush(tab);
  return { tiles: brush ? { ...brush, pieces: boundPieces(brush, targetsOf(tab, brush)) } : NO_TILES };
}

/** Whichever the value fields show. */
function currentSubject(tab: MapTab): Subject {
  return placedValues(tab).size > 0
    ? placedSubject(tab, {
        layerIds: selectedTileLayerIds(tab),
        region: tab.selectedTiles,
        frame: frameOf(tab),
      })
    : brushSubject(tab);
}

/** Sharing a tune zone does no harm, so zones count only where there is nothing else to renumber. */
function numbersOf({ tiles }: Subject): Pick<Clash, 'space' | 'number'>[] {
  const within = (space: NumberSpace): Pick<Clash, 'space' | 'number'>[] =>
    numbersIn(tiles, space).map((number) => ({ space, number }));
  const wired = WIRED_SPACES.flatMap(within);
  return wired.length > 0 ? wired : within('tune');
}

const clashesOf = ({ map }: MapTab, { tiles, placed }: Subject, spaces = WIRED_SPACES): Clash[] =>
  findClashes(map, tiles, placed !== undefined, spaces);

export const holdsNumbers = (tab: MapTab): boolean => numbersOf(currentSubject(tab)).length > 0;
export const hasClashes = (tab: MapTab): boolean => clashesOf(tab, currentSubject(tab)).length > 0;
export const brushHasClashes = (tab: MapTab): boolean => clashesOf(tab, brushSubject(tab)).length > 0;

function renumberHeld(plan: Renumbering): void {
  const { brush, picked } = brushStore.getState();
  if (!brush) return;
  const settings = brush.settings && renumberSettings(brush.settings, plan);
  setBrush({ ...withNumbers<HeldPart>(brush, plan), settings });
  brushStore.setState({ picked });
}

/** Replaces each number of the brush that the map has, also one whose partner is not in the brush. */
export function freshenBrushNumbers(): void {
  const tab = requireTab();
  const { tiles } = brushSubject(tab);
  const shared = WIRED_SPACES.flatMap((space) => {
    const taken = takenNumbers(tab.map, space);
    return numbersIn(tiles, space).flatMap((number) => (taken.includes(number) ? [{ space, number }] : []));
  });
  if (shared.length === 0) return;
  try {
    renumberHeld(planRenumbering(tab.map, tiles, shared));
  } catch (error) {
    notify('warning', `The next copy will share numbers with the map. ${messageOf(error)}`);
  }
}

function giveFreeNumbers(
  tab: MapTab,
  { tiles, placed }: Subject,
  numbers: readonly Pick<Clash, 'space' | 'number'>[],
): Renumbering {
  const plan = planRenumbering(tab.map, tiles, numbers);
  if (placed) applyEdit('Renumber', (edit) => renumberPlaced(edit, placed, plan));
  else renumberHeld(plan);
  dismissNotice(NOTICE_KEY);
  return plan;
}

/** For a notice that holds until the map is edited or another is shown. */
function whileUnchanged(): Partial<Notice> {
  const { id, map } = requireTab();
  return { key: NOTICE_KEY, applies: () => activeTab()?.id === id && activeTab()?.map === map };
}

/** The design does not show numbers, so nothing else tells that they changed. */
function describePlan(plan: Renumbering): string {
  const spaces = Array.from(plan, ([space, changes]) =>
    changes.size > MOST_NUMBERS_NAMED
      ? counted(changes.size, `${space} number`)
      : `${space} ${Array.from(changes, ([old, next]) => `${old} → ${next}`).join(', ')}`,
  );
  return `Renumbered ${spaces.join('; ')}.`;
}

function renumber(tab: MapTab, subject: Subject): void {
  const clashes = clashesOf(tab, subject, [...new Set(numbersOf(subject).map(({ space }) => space))]);
  if (clashes.length === 0)
    return notify(
      'info',
      'Nothing was renumbered. Each number is either used nowhere else or needs a partner outside these tiles.',
      whileUnchanged(),
    );
  notify('info', describePlan(giveFreeNumbers(tab, subject, clashes)), whileUnchanged());
  const stranded = clashes.filter(({ strandsOthers }) => strandsOthers);
  if (stranded.length > 0)
    notify(
      'warning',
      `Tiles elsewhere now lack a partner: ${stranded.map(({ space, number }) => `${space} ${number}`).join(', ')}.`,
    );
}

/**
 * Gives the selected tiles, or else the brush, numbers of their own, and keeps their pairs. `space` is the kind of
 * number that is being worked with: a lone number of that kind takes the lowest free one, with or without a partner.
 */
export function takeFreeNumbers(space?: NumberSpace): void {
  const tab = requireTab();
  const subject = currentSubject(tab);
  const numbers = numbersOf(subject);
  const isOneLayer = numbers.every(
    (each) => space && NUMBER_SPACE_LAYERS[each.space] === NUMBER_SPACE_LAYERS[space],
  );
  if (!space || numbers.length > 1 || !isOneLayer) return renumber(tab, subject);
  if (numbers.at(0)?.space === space) return void giveFreeNumbers(tab, subject, numbers);
  const free = freeNumbers(new Set(takenNumbers(tab.map, space))).at(0);
  if (free === undefined) throw new Error(`All 255 ${space} numbers are in use.`);
  setBrushValue(space, free);
}

/** The offer lasts while `tab` is the map that is shown and the tiles are as they were. */
function offer(message: string, tab: MapTab, placed?: PlacedPart): void {
  const applies = (): boolean => {
    const now = activeTab();
    return (
      now?.id === tab.id &&
      (placed?.layerIds ?? []).every((id) => now.map.grids.get(id) === tab.map.grids.get(id))
    );
  };
  const run = (): void => {
    if (!applies()) throw new Error('The map has changed since. Select the part and use "Next free number".');
    const now = requireTab();
    renumber(now, placed ? placedSubject(now, placed) : brushSubject(now));
  };
  notify('info', message, { key: NOTICE_KEY, applies, action: { label: 'Renumber', run } });
}

export const withdrawRenumbering = (): void => dismissNotice(NOTICE_KEY);

export function offerRenumbering(): void {
  const tab = requireTab();
  if (brushHasClashes(tab))
    offer('The pasted teleports or switches have numbers that this map already uses.', tab);
}

/** Once a pasted part is down, the offer is for that copy. */
export function offerRenumberingOf(placed: PlacedPart): void {
  const tab = requireTab();
  if (clashesOf(tab, placedSubject(tab, placed)).length === 0) return dismissNotice(NOTICE_KEY);
  offer('The placed teleports or switches share numbers with the rest of the map.', tab, placed);
}
