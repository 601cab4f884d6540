import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { modeStore, topMode } from '../../../editor/input/modes.ts';
import { activeTileLayer } from '../../../editor/tabs/layerSelection.ts';
import { activeTab } from '../../../editor/tabs/tabs.ts';
import { useTab } from '../../../ui/kit/hooks.ts';
import { brushStore, usableBrush } from '../brushState.ts';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { NibFields } from './NibFields.tsx';
import { PartPanel } from './PartPanel.tsx';
import { TilePicker } from './TilePicker.tsx';
import { ValueFields } from './ValueFields.tsx';
import { BrushSlots } from './BrushSlots.tsx';
import './tiles.css';

const BRUSH_COMMANDS = ['brush.flipX', 'brush.flipY', 'brush.anticlockwise', 'brush.clockwise', 'brush.drop'];

export function TilePanel(): ReactElement | null {
  const layer = useTab(activeTileLayer);
  const brush = useStore(brushStore, (state) => usableBrush(activeTab(), state.brush));
  const refusal = useTab((tab) => tab.shared?.refusal);
  // Doors and lines bring their own tiles, and their own panel.
  const isBrushIdle = useStore(modeStore, () => topMode()?.tool.editsPhysics);
  if (!layer || isBrushIdle) return null;
  if (refusal)
    return (
      <Section title="Brush">
        <p className="soft">{refusal}</p>
      </Section>
    );
  return (
    <>
      <PartPanel />
      <ValueFields kind={layer.kind} />
      <Section
        title={brush ? `Brush ${brush.width} × ${brush.height}` : 'Brush'}
        actions={BRUSH_COMMANDS.map((id) => (
          <CommandButton key={id} id={id} />
        ))}
      >
        <BrushSlots />
        <TilePicker key={layer.kind} layer={layer} besideSearch={<NibFields />} />
      </Section>
    </>
  );
}
