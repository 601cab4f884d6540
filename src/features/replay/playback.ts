import { viewerStore } from '../../editor/shell/viewerMode.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { clockStore, clockTimeMs, setClock } from '../../editor/view/clock.ts';
import {
  addWorldSource,
  advanceWorld,
  advanceWorldSoon,
  removeWorldSource,
  worldStore,
  type WorldSource,
} from '../../editor/view/worldSource.ts';
import { worldAt } from '../../replay/interpolate.ts';
import { MS_PER_TICK } from '../../replay/world.ts';
import {
  activeRecordings,
  recordingStore,
  replayStore,
  type Recording,
  type TabRecordings,
} from './recordings.ts';
import { follow } from './follow.ts';
import { forgetWorlds, stretchAt } from './worldCache.ts';

const SOURCE_ID = 'recording';

/** A recording runs on the map's own clock, so play, speed, envelopes and sound all keep step with it. */
class Playback implements WorldSource {
  readonly id = SOURCE_ID;
  readonly rank = 1;
  recording: Recording;
  private tickAtTimeZero = 0;
  /** Where it goes on when it is shown again. */
  private shownTick: number;
  private stopWatchingClock: (() => void) | undefined;

  constructor(recording: Recording) {
    this.recording = recording;
    this.shownTick = recording.summary.firstTick;
  }

  get clockTick(): number {
    return this.tickAtTimeZero + clockTimeMs() / MS_PER_TICK;
  }

  seekTo(tick: number, pause = false): void {
    setClock({
      timeMs: (this.clamp(tick) - this.tickAtTimeZero) * MS_PER_TICK,
      ...(pause && { playing: false }),
    });
  }

  onShow(): void {
    replayStore.setState({ isRecordingShown: true });
    this.seekTo(this.shownTick);
    // Play at the end starts over.
    this.stopWatchingClock = clockStore.subscribe((clock, before) => {
      const { firstTick, lastTick } = this.recording.summary;
      if (clock.playing && !before.playing && this.clockTick >= lastTick) this.seekTo(firstTick);
    });
  }

  onHide(): void {
    replayStore.setState({ isRecordingShown: false });
    this.stopWatchingClock?.();
    forgetWorlds();
  }

  advance(): ReturnType<WorldSource['advance']> {
    const { recording, clockTick } = this;
    const tick = (this.shownTick = this.clamp(clockTick));
    if (Math.abs(tick - clockTick) > 1e-6) this.seekTo(tick, tick === recording.summary.lastTick);
    const stretch = stretchAt(recording, tick);
    if (!stretch.worlds) void stretch.loading.then(advanceWorldSoon);
    const world = stretch.worlds ? worldAt(stretch.worlds, tick) : worldStore.getState().world;
    if (world && world.roundStartTick !== this.tickAtTimeZero) {
      this.tickAtTimeZero = world.roundStartTick;
      this.seekTo(tick);
    }
    return {
      world: world && { ...world, walls: recording.gameGrid },
      tick,
      events: recording.summary.events,
      isMoving: clockStore.getState().playing,
    };
  }

  private clamp(tick: number): number {
    const { firstTick, lastTick } = this.recording.summary;
    return Math.min(Math.max(tick, firstTick), lastTick);
  }
}

const playbacks = new WeakMap<Recording, Playback>();

function activePlayback(): Playback | undefined {
  const recording = activeRecordings()?.shown;
  return recording && playbacks.get(recording);
}

export function setRecordings(tab: MapTab, recordings: TabRecordings | undefined): void {
  recordingStore.setStateIn(tab, { recordings });
  if (!recordings) return removeWorldSource(tab, SOURCE_ID);
  const playback = playbacks.get(recordings.shown) ?? new Playback(recordings.shown);
  playbacks.set(recordings.shown, playback);
  addWorldSource(tab, playback);
}

export function addRecording(tab: MapTab, recording: Recording): void {
  const others = recordingStore.stateIn(tab).recordings?.all.filter(({ key }) => key !== recording.key) ?? [];
  setRecordings(tab, { all: [...others, recording], shown: recording });
}

/** Puts a new take in the place of a recording, at the same tick. Does nothing if that was closed. */
export function replaceRecording(tab: MapTab, old: Recording, fresh: Recording): void {
  const { recordings } = recordingStore.stateIn(tab);
  const playback = playbacks.get(old);
  if (!playback || !recordings?.all.includes(old)) return;
  const current = (each: Recording): Recording => (each === old ? fresh : each);
  playback.recording = fresh;
  playbacks.set(fresh, playback);
  setRecordings(tab, { all: recordings.all.map(current), shown: current(recordings.shown) });
  advanceWorldSoon();
}

export function closeShownRecording(tab: MapTab): void {
  const { recordings } = recordingStore.stateIn(tab);
  const all = recordings?.all.filter((recording) => recording !== recordings.shown) ?? [];
  setRecordings(tab, all.length > 0 ? { all, shown: all[all.length - 1] } : undefined);
}

export function seekTo(tick: number, pause = false): void {
  activePlayback()?.seekTo(tick, pause);
}

export function stepTicks(ticks: number): void {
  const playback = activePlayback();
  playback?.seekTo(Math.round(playback.clockTick) + ticks, true);
}

/** Plays the shown recording from its opening. With `pausedAtTick` it waits there. */
export async function playRecording(recording: Recording, pausedAtTick?: number): Promise<void> {
  const tick = pausedAtTick ?? recording.opening?.tick ?? recording.summary.firstTick;
  await stretchAt(recording, tick).loading;
  if (activeRecordings()?.shown !== recording) return;
  seekTo(tick, true);
  advanceWorld();
  if (pausedAtTick !== undefined) return;
  follow(recording.opening?.teeId ?? worldStore.getState().world?.characters[0]?.id ?? null);
  setClock({ playing: !viewerStore.getState().reducedMotion });
}
