import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { preferenceStore } from '../../editor/preferences.ts';
import { Slider } from '../kit/Choices.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { useTab } from '../kit/hooks.ts';

export function ViewControls(): ReactElement {
  const physicsBlend = useStore(preferenceStore, (preferences) => preferences.physicsBlend);
  const hasSounds = useTab(({ map }) => map.sounds.size > 0);
  return (
    <>
      <div className="blend soft" title="Blend between design and physics (Shift+G hides the physics)">
        Design
        <Slider
          label="Blend between design and physics"
          value={physicsBlend}
          min={0}
          max={1}
          step={0.05}
          onChange={(value) => preferenceStore.setState({ physicsBlend: value })}
        />
        Physics
      </div>
      <span className="divider" />
      {hasSounds && <CommandButton id="view.sound" />}
      <CommandButton id="view.grid" />
      <CommandButton id="view.proof" />
      <CommandButton id="view.fit" />
    </>
  );
}
