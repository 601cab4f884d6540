import type { Feature } from '../../editor/feature.ts';
import { connectDemos } from './browser.ts';
import { activeRecordings, recordingStore } from './recordings.ts';
import { demoOpener } from './openDemo.ts';
import { replayCommands } from './replayCommands.ts';
import { replayOverlays } from './replayOverlays.ts';
import { FloatingTimeline } from './ui/FloatingTimeline.tsx';
import { ReplayDrawer } from './ui/ReplayDrawer.tsx';
import { watchSources } from './watchSources.ts';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    replay: unknown;
  }
}

/** Demos and other recordings played over their map, with trails and heat maps. */
export const replay: Feature = {
  id: 'replay',
  manual: { 'runs#demos-and-the-timeline': ['panel:replay', 'tool:follow'] },
  commands: replayCommands,
  overlays: replayOverlays,
  fileOpeners: [demoOpener],
  drawer: { id: 'replay', title: 'Replay', rank: 70, menuGroup: 'watch', Content: ReplayDrawer },
  parts: [
    {
      slot: 'time',
      Content: FloatingTimeline,
      shows: () => activeRecordings() !== undefined,
      stores: [recordingStore],
    },
  ],
  connect: connectDemos,
  start: watchSources,
};
