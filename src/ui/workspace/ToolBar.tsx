import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { useStore } from 'zustand';
import { activeLayer } from '../../editor/tabs/layerSelection.ts';
import { currentTool, toolStore, toolsFor } from '../../editor/input/tools.ts';
import { notify } from '../../editor/shell/notices.ts';
import { TextButton } from '../kit/Buttons.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { Slot } from '../kit/Slot.tsx';
import { useTab } from '../kit/hooks.ts';
import { BlendSlider } from './BlendSlider.tsx';
import { markHiddenEnds } from './strips.ts';
import { AfterOpening } from '../kit/AfterOpening.tsx';

/** It spans the window, since the map's own column is too narrow for one row on a small laptop. */
export function ToolBar(): ReactElement {
  const layerType = useTab((tab) => activeLayer(tab)?.type);
  useStore(toolStore);
  const currentId = useTab((tab) => currentTool(tab).id);
  const refusal = useTab((tab) => tab.shared?.refusal);
  // A read-only map refuses every tool that works on a type of layer.
  const usable = toolsFor(refusal ? undefined : layerType);
  const shown = usable.filter((tool) => tool.hasButton !== false || tool.id === currentId);
  return (
    <section className="tool-bar" aria-label="Tool bar">
      <Toolbar ref={markHiddenEnds} aria-label="Tools" className="strip tool-group">
        <AfterOpening>
          {shown.map((tool) => (
            <CommandButton key={tool.id} id={`tool.${tool.id}`} />
          ))}
          {refusal ? (
            <TextButton className="quiet" tip={refusal} onPress={() => notify('info', refusal)}>
              <Lock size={14} aria-hidden /> Read-only
            </TextButton>
          ) : (
            <Slot id="toolOptions" />
          )}
        </AfterOpening>
      </Toolbar>
      <span className="grow" />
      <BlendSlider />
    </section>
  );
}
