import type { Feature } from '../../editor/feature.ts';
import { envelopeCommands } from './envelopeCommands.ts';
import { EnvelopeDrawer } from './ui/EnvelopeDrawer.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    envelopes: unknown;
  }
}

/** The curve editor for motion, colour and volume. */
export const envelopes: Feature = {
  id: 'envelopes',
  manual: { 'quads#envelopes': ['panel:envelopes'] },
  commands: envelopeCommands,
  drawer: { id: 'envelopes', title: 'Envelopes', rank: 30, menuGroup: 'edit', Content: EnvelopeDrawer },
};
