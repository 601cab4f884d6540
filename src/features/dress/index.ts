import type { Feature } from '../../editor/feature.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { connectLearning } from './browser.ts';
import { designFollows, keepDesignInView } from './designFollows.ts';
import { keepExampleOnItsTiles } from './dressChoices.ts';
import { dressCommands } from './dressCommands.ts';
import { dressOverlay } from './dressOverlay.ts';
import { keepLearning } from './learning.ts';
import { DressSection } from './ui/DressSection.tsx';
import { moveMarks } from './unknownCells.ts';
import { followLargeEdits } from './lateFollowing.ts';

/** Design tiles that follow the physics, from the map's theme or in its own style. */
export const dress: Feature = {
  id: 'dress',
  manual: { 'dressing#dressing': ['section:dressing'] },
  commands: dressCommands,
  followUps: [designFollows],
  overlays: [dressOverlay],
  parts: [
    {
      slot: 'edit',
      Content: DressSection,
      shows: (tab) => (activeTileLayer(tab)?.kind ?? 'design') !== 'design',
    },
  ],
  connect: connectLearning,
  start() {
    keepExampleOnItsTiles();
    onGameTilesMoved(moveMarks);
    keepLearning();
    followLargeEdits();
    keepDesignInView();
  },
};
