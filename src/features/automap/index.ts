import type { Feature } from '../../editor/feature.ts';
import { activeDesignLayer } from './automapActions.ts';
import { automapCommands } from './automapCommands.ts';
import { automaticMode, keepRulesLoaded } from './automaticMode.ts';
import { connectRules } from './browser.ts';
import { jsonRulesFiles, rulesFiles } from './rulesFiles.ts';
import { AutomapSection } from './ui/AutomapSection.tsx';
import { RulesDrawer } from './ui/RulesDrawer.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    rules: unknown;
  }
}

/** Design tiles from rules files, by hand or after every edit. */
export const automap: Feature = {
  id: 'automap',
  manual: { 'automapper#your-own-rules': ['panel:rules'], 'automapper#running-it': ['section:automapper'] },
  commands: automapCommands,
  followUps: [automaticMode],
  fileTakers: [rulesFiles, jsonRulesFiles],
  drawer: { id: 'rules', title: 'Rules', rank: 50, menuGroup: 'edit', Content: RulesDrawer },
  parts: [{ slot: 'edit', Content: AutomapSection, shows: (tab) => activeDesignLayer(tab) !== undefined }],
  connect: connectRules,
  start: keepRulesLoaded,
};
