import type { Feature } from '../../editor/feature.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { WiringDrawer } from './ui/WiringDrawer.tsx';
import { wiringCommands } from './wiringCommands.ts';
import { wiringOverlays } from './wiringOverlays.ts';
import { wiringViewStore } from './wiringState.ts';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    wiring: unknown;
  }
}

/** What leads where: teleports, checkpoints, switches and tune zones, traced and renumbered. */
export const wiring: Feature = {
  id: 'wiring',
  manual: { 'wiring#the-wiring-drawer': ['panel:wiring'] },
  commands: wiringCommands,
  overlays: wiringOverlays,
  drawer: { id: 'wiring', title: 'Wiring', rank: 20, Content: WiringDrawer },
  start: () => remember(wiringViewStore, 'wiring'),
};
