import type { Feature } from '../../editor/feature.ts';
import { connectCompare } from './browser.ts';
import { compareCommands } from './compareCommands.ts';
import { compareOverlays } from './compareOverlays.ts';
import { keepComparisonCurrent } from './comparison.ts';
import { CompareDrawer } from './ui/CompareDrawer.tsx';
import { CompareSwipe } from './ui/CompareSwipe.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    compare: unknown;
  }
}

/** The differences from a saved state, an earlier version or another file. */
export const compare: Feature = {
  id: 'compare',
  manual: { 'map-files#comparing-maps': ['panel:compare'] },
  commands: compareCommands,
  overlays: compareOverlays,
  drawer: { id: 'compare', title: 'Compare', rank: 60, Content: CompareDrawer },
  parts: [{ slot: 'underControls', Content: CompareSwipe }],
  connect: connectCompare,
  start: keepComparisonCurrent,
};
