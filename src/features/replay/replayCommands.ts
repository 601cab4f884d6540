import type { Command } from '../../editor/commands/command.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { takeFiles } from '../../editor/files/incomingFiles.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { worldStore } from '../../editor/view/worldSource.ts';
import { activeRecordings, recordingStore, replayStore } from './recordings.ts';
import { closeShownRecording, seekTo, stepTicks } from './playback.ts';

async function pickDemos(): Promise<void> {
  const files = await fileServices.get().pickFiles('.demo', true);
  await takeFiles(files.map((file) => ({ file, path: file.name })));
}

function goToMarker(direction: 1 | -1): void {
  const markers = activeRecordings()?.shown.summary.markerTicks ?? [];
  const now = Math.round(worldStore.getState().tick);
  const tick =
    direction > 0 ? markers.find((marker) => marker > now) : markers.findLast((marker) => marker < now);
  seekTo(tick ?? direction * Infinity, true);
}

const onRecording = {
  menu: ['Tools', 'Replay>'],
  menuGroup: 'playback',
  stores: [recordingStore, replayStore],
  enabled: () => activeRecordings() !== undefined,
} as const;

export const replayCommands: readonly Command[] = [
  {
    id: 'replay.open',
    menuGroup: 'file',
    title: 'Open a demo…',
    icon: 'open',
    menu: ['Tools', 'Replay>'],
    withoutMap: true,
    run: pickDemos,
  },
  {
    ...onRecording,
    id: 'view.previousTick',
    inViewer: true,
    title: 'One tick back',
    icon: 'stepBack',
    keys: [','],
    run: () => stepTicks(-1),
  },
  {
    ...onRecording,
    id: 'view.nextTick',
    inViewer: true,
    title: 'One tick on',
    icon: 'stepOn',
    keys: ['.'],
    run: () => stepTicks(1),
  },
  {
    ...onRecording,
    id: 'view.previousMarker',
    inViewer: true,
    title: 'Previous marker, or the start',
    icon: 'skipBack',
    keys: ['Alt+,'],
    run: () => goToMarker(-1),
  },
  {
    ...onRecording,
    id: 'view.nextMarker',
    inViewer: true,
    title: 'Next marker, or the end',
    icon: 'skipOn',
    keys: ['Alt+.'],
    run: () => goToMarker(1),
  },
  {
    ...onRecording,
    id: 'view.trails',
    inViewer: true,
    title: 'Show trails',
    checked: () => replayStore.getState().showTrails,
    run: () => replayStore.setState(({ showTrails }) => ({ showTrails: !showTrails })),
  },
  {
    ...onRecording,
    id: 'replay.close',
    menuGroup: 'file',
    title: 'Close the demo',
    titleNow: () => `Close the ${activeRecordings()?.shown.kind ?? 'demo'}`,
    icon: 'close',
    run: () => closeShownRecording(requireTab()),
  },
];
