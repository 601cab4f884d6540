import type { Feature } from '../../editor/feature.ts';
import { activeLayer } from '../../editor/tabs/layerSelection.ts';
import { isPhysicsLayer } from '../../model/document.ts';
import { themeCommands } from './themeCommands.ts';
import { TemplateButton, TemplateDialog } from './ui/TemplateDialog.tsx';
import { ThemeSwatches } from './ui/ThemeSwatches.tsx';

const dialogs = { templates: TemplateDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Themes that dress a bare map, and templates to begin from. */
export const themes: Feature = {
  id: 'themes',
  manual: { 'dressing#templates': ['dialog:templates'], 'dressing#themes': ['section:themes'] },
  commands: themeCommands,
  dialogs,
  parts: [
    { slot: 'afterTabs', Content: TemplateButton },
    {
      slot: 'properties',
      Content: ThemeSwatches,
      shows(tab) {
        const layer = activeLayer(tab);
        return Boolean(layer && isPhysicsLayer(layer));
      },
    },
  ],
};
