import { createStore } from 'zustand/vanilla';
import type { TileGrid } from '../../model/tileGrid.ts';
import type { DemoSummary, HeatKind } from '../../replay/demoSummary.ts';
import type { World } from '../../replay/world.ts';
import { perTab } from '../../editor/tabs/perTab.ts';

export interface RecordingSummary extends Pick<
  DemoSummary,
  'firstTick' | 'lastTick' | 'markerTicks' | 'events' | 'trails' | 'heat'
> {
  readonly keyframes: readonly { readonly tick: number }[];
  /** What happens at a marker, by its tick. A demo does not say. */
  readonly markerNames?: ReadonlyMap<number, string>;
}

export type RecordingKind = 'demo' | 'run' | 'ghost';

/** How the names of controls begin while such a recording is shown. */
export const KIND_TITLES: Readonly<Record<RecordingKind, string>> = {
  demo: 'Demo',
  run: 'Run',
  ghost: 'Ghost',
};

/** What the timeline plays, such as a demo, a run or a ghost. */
export interface Recording {
  /** A later recording with the same key takes this one's place. */
  readonly key: string;
  readonly name: string;
  readonly kind: RecordingKind;
  readonly summary: RecordingSummary;
  /** Where watching begins and whom it follows, if not at the start with the first player. */
  readonly opening?: { readonly tick: number; readonly teeId: number };
  /** The walls that it was recorded among. Edits must not change where its tees go. */
  readonly gameGrid: TileGrid | undefined;
  /** The worlds from a keyframe up to the next one, both included. */
  readWorlds(keyframeIndex: number): Promise<World[]>;
}

export interface TabRecordings {
  /** The heat map sums all of them. */
  readonly all: readonly Recording[];
  readonly shown: Recording;
}

export const recordingStore = perTab<{ recordings?: TabRecordings }>(() => ({}));

interface ReplayState {
  /** False while another source, such as a game that is played, hides the recordings. The timeline then has no use. */
  readonly isRecordingShown: boolean;
  readonly followedId: number | null;
  readonly showTrails: boolean;
  readonly heatKind: HeatKind | null;
}

export const replayStore = createStore<ReplayState>(() => ({
  isRecordingShown: false,
  followedId: null,
  showTrails: false,
  heatKind: null,
}));

export function activeRecordings(): TabRecordings | undefined {
  return recordingStore.getState().recordings;
}

/** "this run", "3 demos", or "3 recordings" if they are of several kinds. */
export function describeRecordings(all: readonly Pick<Recording, 'kind'>[]): string {
  const kinds = new Set(all.map(({ kind }) => kind));
  const noun = kinds.size === 1 ? all[0].kind : 'recording';
  return all.length === 1 ? `this ${noun}` : `${all.length} ${noun}s`;
}
