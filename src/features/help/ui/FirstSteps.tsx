import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { STEP_IDS, dismissFirstSteps, firstStepStore } from '../firstSteps.ts';
import { tryStep } from '../trying.ts';
import { StepIcon } from './StepIcon.tsx';
import './welcome.css';

const WORDS = {
  paint: ['Paint', 'Take a brush with ground'],
  play: ['Play', 'Run and hook through this map'],
  dress: ['Dress', 'Have the design drawn for you'],
};

export function FirstSteps(): ReactElement {
  const done = useStore(firstStepStore);
  return (
    <section className="first-steps" aria-label="Three things to try">
      <div className="row">
        <h2 className="grow clip">Three things to try</h2>
        <IconButton icon={X} label="Put these away" onPress={dismissFirstSteps} />
      </div>
      <div className="row">
        {STEP_IDS.map((id) => (
          <TextButton
            key={id}
            tip={WORDS[id][1]}
            aria-label={`${done[id] ? 'Tried' : 'Try it'}: ${WORDS[id][0]}`}
            onPress={() => tryStep(id)}
          >
            <StepIcon id={id} size={14} />
            {WORDS[id][0]}
          </TextButton>
        ))}
      </div>
    </section>
  );
}
