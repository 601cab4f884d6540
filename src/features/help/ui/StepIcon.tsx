import { Brush, CircleCheck, Play, Trees } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { firstStepStore, type StepId } from '../firstSteps.ts';
import './welcome.css';

const ICONS = { paint: Brush, play: Play, dress: Trees };

/** A tick takes its place once the step is done. */
export function StepIcon({ id, size }: { readonly id: StepId; readonly size: number }): ReactElement {
  const isDone = useStore(firstStepStore, (state) => state[id]);
  const Icon = ICONS[id];
  return isDone ? (
    <CircleCheck className="step-icon done" size={size} role="img" aria-label="Tried:" />
  ) : (
    <Icon className="step-icon" size={size} aria-hidden />
  );
}
