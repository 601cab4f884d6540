import type { Feature } from '../../editor/feature.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { firstStepStore } from './firstSteps.ts';
import { ManualLinks, StepCards, Templates } from './ui/Welcome.tsx';

/** The start screen's ways in. It is apart from `help`, which loads only after that screen. */
export const welcome: Feature = {
  id: 'welcome',
  parts: [
    { slot: 'startTitle', Content: ManualLinks },
    { slot: 'besideNewMap', Content: Templates },
    { slot: 'startScreen', Content: StepCards },
  ],
  start: () => remember(firstStepStore, 'firstSteps'),
};
