import { reportError } from '../../editor/shell/notices.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import { runTask } from '../../editor/shell/tasks.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { worldStore } from '../../editor/view/worldSource.ts';
import type { MapDocument } from '../../model/document.ts';
import { playStore } from '../play/playState.ts';
import { addRecording, replaceRecording, playRecording } from '../replay/playback.ts';
import { activeRecordings, replayStore, type Recording } from '../replay/recordings.ts';
import { runsIn, type NamedGhost, type NamedRun } from './runState.ts';
import { physicsDiffer } from './simulateAgain.ts';

const loadRecordings = () => import('./runRecording.ts');

/** What each recording of a run was simulated from. */
const subjects = new WeakMap<Recording, { readonly named: NamedRun; readonly map: MapDocument }>();

async function record(map: MapDocument, named: NamedRun): Promise<Recording> {
  const { recordingOfRun } = await loadRecordings();
  const recording = await runTask(`Simulating ${named.name}`, (controls) =>
    recordingOfRun(map, named, controls),
  );
  subjects.set(recording, { named, map });
  return recording;
}

async function watch(tab: MapTab, recording: Recording, pausedAtTick?: number): Promise<void> {
  addRecording(tab, recording);
  if (tab.id !== activeTab()?.id) return;
  // A paused game would be shown in its place.
  playStore.getState().session?.stop();
  showDrawer('replay');
  await playRecording(recording, pausedAtTick);
}

/** Puts a run on the replay timeline. It need not be a kept one. */
export async function watchRun(tab: MapTab, named: NamedRun, pausedAtTick?: number): Promise<void> {
  await watch(tab, await record(tab.map, named), pausedAtTick);
}

export async function watchGhost(tab: MapTab, named: NamedGhost): Promise<void> {
  await watch(tab, (await loadRecordings()).recordingOfGhost(tab.map, named));
}

/** The run that the timeline shows, and its tick. */
export function watchedRun(): { readonly named: NamedRun; readonly tick: number } | null {
  const [shown, { world }] = [activeRecordings()?.shown, worldStore.getState()];
  const subject = shown && replayStore.getState().isRecordingShown && subjects.get(shown);
  return subject && world ? { named: subject.named, tick: Math.floor(world.tick) } : null;
}

let isRecording = false;

/** The run on the timeline feels edits too, and stays at its tick. */
export function refreshWatchedRun(): void {
  const [tab, shown] = [activeTab(), activeRecordings()?.shown];
  const subject = shown && subjects.get(shown);
  if (!tab || !subject || tab.gesture || isRecording) return;
  // Another last run is not this one moved.
  const isSame = ({ id, run }: NamedRun): boolean =>
    id === subject.named.id && run.tees[0]?.input === subject.named.run.tees[0]?.input;
  const named = runsIn(tab).find(isSame) ?? subject.named;
  const isAsRecorded = named.run === subject.named.run && named.tightMoments === subject.named.tightMoments;
  if (isAsRecorded && !physicsDiffer(subject.map, tab.map)) return;
  isRecording = true;
  subjects.set(shown, { named, map: tab.map });
  void record(tab.map, named)
    .then((fresh) => replaceRecording(tab, shown, fresh), reportError)
    .finally(() => {
      isRecording = false;
      refreshWatchedRun();
    });
}
