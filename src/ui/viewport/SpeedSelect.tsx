import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { clockStore, setClock } from '../../editor/view/clock.ts';
import { Select } from '../kit/Choices.tsx';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10].map((value) => ({ value, label: `${value}×` }));

export function SpeedSelect(): ReactElement {
  const speed = useStore(clockStore, (clock) => clock.speed);
  return (
    <Select
      bare
      label="Playback speed"
      value={speed}
      options={SPEEDS}
      onChange={(value) => setClock({ speed: value })}
    />
  );
}
