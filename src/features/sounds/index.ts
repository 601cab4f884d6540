import type { Feature } from '../../editor/feature.ts';
import { onLayerType } from '../../editor/view/slots.ts';
import { connectSounds } from './browser.ts';
import { soundCommands } from './soundCommands.ts';
import { soundFiles } from './soundFiles.ts';
import { soundOverlays } from './soundOverlays.ts';
import { soundBackOut } from './soundState.ts';
import { soundTools } from './soundTools.ts';
import { sourceClipboard } from './sourceClipboard.ts';
import { SoundButton } from './ui/SoundButton.tsx';
import { SoundPanel } from './ui/SoundPanel.tsx';
import { SourcePanel } from './ui/SourcePanel.tsx';

declare module '../../editor/shell/panels.ts' {
  interface ContentsTabs {
    sounds: unknown;
  }
}

/** The map's sounds, their sources, and playing them from the camera. */
export const sounds: Feature = {
  id: 'sounds',
  manual: { 'images#sounds': ['panel:sounds', 'layer:sounds', 'tool:source'] },
  commands: soundCommands,
  tools: soundTools,
  overlays: soundOverlays,
  clipboardKinds: [sourceClipboard],
  backOut: soundBackOut,
  fileTakers: [soundFiles],
  contents: { id: 'sounds', title: 'Sounds', Content: SoundPanel },
  parts: [
    { slot: 'edit', Content: SourcePanel, shows: onLayerType('sounds') },
    { slot: 'statusButtons', Content: SoundButton, shows: ({ map }) => map.sounds.size > 0 },
  ],
  connect: connectSounds,
};
