import { perTab } from '../../editor/tabs/perTab.ts';
import { cached } from '../../model/cached.ts';
import type { MapDocument } from '../../model/document.ts';
import type { Difference } from '../../review/diff/differences.ts';
import { loadVersion, type MapVersion } from '../autosave/versions.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { reportError } from '../../editor/shell/notices.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { activeTab, findTab, requireTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { stopsOf, visitStop, type Stop } from './stops.ts';

export interface CompareServices {
  diff(before: MapDocument, after: MapDocument): Promise<Difference[]>;
}

export const compareServices = serviceSlot<CompareServices>('compare');

export interface Comparison {
  readonly label: string;
  readonly before: MapDocument;
  /** Whether each save becomes the new `before`. */
  readonly followsSaves: boolean;
  /** The state of the open map that `differences` describes. */
  readonly after: MapDocument;
  readonly differences: readonly Difference[];
  readonly stops: readonly Stop[];
  /** -1 until a change is visited. */
  readonly stopIndex: number;
}

interface CompareState {
  readonly comparison: Comparison | null;
  readonly highlighting: boolean;
  readonly swiping: boolean;
}

export const compareStore = perTab<CompareState>(() => ({
  comparison: null,
  highlighting: true,
  swiping: false,
}));

/** A stroke changes the map with every dab, so the list waits for a pause. */
const PAUSE_MS = 200;

export function lastSaved({ savedMap, map }: MapTab): MapDocument | undefined {
  return savedMap ?? (map.source ? asOpened(map.source) : undefined);
}

const asOpened = cached((source: NonNullable<MapDocument['source']>): MapDocument => ({
  ...source.content,
  source,
}));

async function measure(
  before: MapDocument,
  after: MapDocument,
): Promise<Omit<Comparison, 'label' | 'followsSaves' | 'stopIndex'>> {
  const differences = await compareServices.get().diff(before, after);
  return { before, after, differences, stops: stopsOf(differences) };
}

async function refresh(): Promise<void> {
  const tab = activeTab();
  const old = compareStore.getState().comparison;
  if (!tab || !old) return;
  const before = (old.followsSaves && lastSaved(tab)) || old.before;
  if (before === old.before && tab.map === old.after) return;
  const result = await measure(before, tab.map);
  const current = compareStore.stateIn(tab).comparison;
  if (current?.before !== old.before || findTab(tab.id)?.map !== tab.map) return;
  const stopIndex = result.stops.length === current.stops.length ? current.stopIndex : -1;
  compareStore.setStateIn(tab, { comparison: { ...current, ...result, stopIndex } });
}

let timer: ReturnType<typeof setTimeout> | undefined;

function refreshSoon(): void {
  clearTimeout(timer);
  if (compareStore.getState().comparison)
    timer = setTimeout(() => void refresh().catch(reportError), PAUSE_MS);
}

export function keepComparisonCurrent(): void {
  tabStore.subscribe(refreshSoon);
}

async function compareWith(
  tab: MapTab,
  before: MapDocument,
  label: string,
  followsSaves = false,
): Promise<void> {
  const result = await measure(before, tab.map);
  compareStore.setStateIn(tab, { comparison: { ...result, label, followsSaves, stopIndex: -1 } });
  refreshSoon();
  showDrawer('compare');
}

export async function compareWithSaved(): Promise<void> {
  const tab = requireTab();
  const saved = lastSaved(tab);
  if (!saved) throw new Error('This map has not been saved yet. Compare it with a file or an autosave.');
  await compareWith(tab, saved, 'the last saved state', true);
}

export async function compareWithFile(): Promise<void> {
  const tab = requireTab();
  const file = (await fileServices.get().pickFiles('.map')).at(0);
  if (!file) return;
  const { map } = await runTask(`Reading ${file.name}`, (controls) =>
    fileServices.get().readMap(file, controls),
  );
  await compareWith(tab, map, file.name);
}

export async function compareWithVersion(version: MapVersion, label: string): Promise<void> {
  await compareWith(requireTab(), await loadVersion(version), label);
}

export function stopComparing(): void {
  compareStore.setState({ comparison: null, swiping: false });
}

export function goToChange(stopIndex: number): void {
  const { comparison } = compareStore.getState();
  if (!comparison?.stops[stopIndex]) return;
  compareStore.setState({ comparison: { ...comparison, stopIndex } });
  visitStop(comparison.stops[stopIndex], comparison.before);
}

export function stepChange(direction: 1 | -1): void {
  const { comparison } = compareStore.getState();
  if (!comparison) return;
  const { stops, stopIndex } = comparison;
  goToChange(direction < 0 && stopIndex <= 0 ? stops.length - 1 : (stopIndex + direction) % stops.length);
}
