import type { Feature } from '../../editor/feature.ts';
import { connectRepair } from './browser.ts';
import { damageCommands } from './damageCommands.ts';
import { reportDamage } from './reportDamage.ts';
import { DamageDialog } from './ui/DamageDialog.tsx';

const dialogs = { damageReport: DamageDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Reports of damage in a file, and repaired copies. */
export const repair: Feature = {
  id: 'repair',
  manual: { 'map-files#damaged-files': ['dialog:damageReport'] },
  commands: damageCommands,
  onFileOpened: reportDamage,
  connect: connectRepair,
  dialogs,
};
