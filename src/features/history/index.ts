import type { Feature } from '../../editor/feature.ts';
import { HistoryDrawer } from './ui/HistoryDrawer.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    history: unknown;
  }
}

/** The list of undo steps. */
export const history: Feature = {
  id: 'history',
  manual: { 'layers#map-settings': ['panel:history'] },
  drawer: { id: 'history', title: 'History', rank: 80, Content: HistoryDrawer },
};
