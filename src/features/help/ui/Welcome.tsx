import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { TEMPLATES, type TemplateId } from '../../../edit/templates/list.ts';
import { attempt } from '../../../editor/shell/notices.ts';
import { STEP_IDS, dismissFirstSteps, firstStepStore, offersFirstSteps, type StepId } from '../firstSteps.ts';
import { MANUAL_TAB, manualAddress } from '../manualAddress.ts';
import { StepIcon } from './StepIcon.tsx';
import './welcome.css';

const CARDS = {
  paint: ['Paint a course', 'The grass draws itself'],
  play: ['Play right here', 'With keyboard and mouse'],
  dress: ['Dress a bare map', 'A whole design from one click'],
};

async function create(id: TemplateId): Promise<void> {
  (await import('../../themes/fromTemplate.ts')).createFromTemplate(id);
}

async function begin(id: StepId): Promise<void> {
  await (await import('../trying.ts')).tryStepInNewMap(id);
}

export function ManualLinks(): ReactElement {
  return (
    <nav className="manual-links" aria-label="Help">
      <a href={manualAddress('tutorial')} target={MANUAL_TAB}>
        Tutorial
      </a>
      <a href={manualAddress()} target={MANUAL_TAB}>
        Manual
      </a>
    </nav>
  );
}

export function Templates(): ReactElement {
  return (
    <div className="template-offer" role="group" aria-label="Templates">
      <span className="soft">Or begin with a template:</span>
      {TEMPLATES.map(({ id, title, about }) => (
        <button key={id} className="button" title={about} onClick={() => attempt(() => create(id))}>
          {title}
        </button>
      ))}
    </div>
  );
}

export function StepCards(): ReactNode {
  if (!useStore(firstStepStore, offersFirstSteps)) return null;
  return (
    <section className="stack step-cards" aria-labelledby="steps-title">
      <div className="row">
        <h2 id="steps-title" className="start-heading grow">
          Three things to try
        </h2>
        <button
          className="button icon"
          title="Put these away"
          aria-label="Put these away"
          onClick={dismissFirstSteps}
        >
          <X size={16} aria-hidden />
        </button>
      </div>
      <div className="start-cards">
        {STEP_IDS.map((id) => (
          <button key={id} className="start-card" onClick={() => attempt(() => begin(id))}>
            <StepIcon id={id} size={18} />
            <span>
              <strong>{CARDS[id][0]}</strong>
              <span className="soft">{CARDS[id][1]}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
