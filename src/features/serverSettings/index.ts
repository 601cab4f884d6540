import type { Feature } from '../../editor/feature.ts';
import { noteDDNetContent } from './dialectNote.ts';
import { settingsCommands } from './settingsCommands.ts';
import { settingsFiles } from './settingsFiles.ts';
import { MapInfoDialog } from './ui/MapInfoDialog.tsx';
import { SettingsDrawer } from './ui/SettingsDrawer.tsx';

const dialogs = { mapInfo: MapInfoDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    settings: unknown;
  }
}

/** The map's info, its server commands and its tune zones. */
export const serverSettings: Feature = {
  id: 'serverSettings',
  manual: {
    'layers#map-info': ['dialog:mapInfo'],
    'layers#server-settings': ['panel:settings'],
    'layers#tune-zones': ['layer:tune'],
  },
  commands: settingsCommands,
  followUps: [noteDDNetContent],
  fileTakers: [settingsFiles],
  drawer: { id: 'settings', title: 'Server settings', rank: 40, menuGroup: 'edit', Content: SettingsDrawer },
  dialogs,
};
