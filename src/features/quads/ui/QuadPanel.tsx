import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { activeQuadLayer, quadStore, selectQuads, selectedIndices } from '../quadSelection.ts';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { PropertiesPanel } from '../../layers/ui/PropertiesPanel.tsx';
import { AnimationFields, CornerFields, PlacementFields } from './QuadFields.tsx';
import { RepeatFields } from './RepeatFields.tsx';
import './quads.css';

const ICON_ACTIONS = [
  'duplicate',
  'delete',
  'flipX',
  'flipY',
  'anticlockwise',
  'clockwise',
  'forward',
  'backward',
  'distributeX',
  'distributeY',
];
const SHAPING = [
  ['quad.aspect', 'Aspect ratio'],
  ['quad.square', 'Square'],
  ['quad.align', 'Align'],
  ['quad.centerPivot', 'Centre pivot'],
  ['tool.quadSlice', 'Slice'],
  ['tool.quadTexture', 'Texture'],
  ['tool.quadCorners', 'Pick corners'],
  ['quad.repeat', 'Repeat…'],
];

export function QuadPanel(): ReactElement | null {
  const layer = useTab(activeQuadLayer);
  // Subscribes to the selection, which `selectedIndices` reads.
  useStore(quadStore, (state) => state.ids);
  const repeat = useStore(quadStore, (state) => state.repeat);
  const indices = useTab(selectedIndices) ?? [];
  if (!layer) return null;
  const quads = indices.map((at) => layer.quads[at]);
  if (repeat && quads.length > 0) return <RepeatFields layer={layer} indices={indices} repeat={repeat} />;
  const selectionKey = quads.map(({ id }) => id).join();
  const count = layer.quads.length;
  return (
    <>
      <Section
        title={quads.length > 0 ? `${quads.length} of ${count} selected` : `Quads: ${count}`}
        actions={
          <>
            <CommandButton id="quad.snap" />
            <CommandButton id="quad.add">Add quad</CommandButton>
          </>
        }
      >
        {count > 0 && (
          <>
            <div className="quad-actions">
              {ICON_ACTIONS.map((name) => (
                <CommandButton key={name} id={`quad.${name}`} />
              ))}
            </div>
            <div className="quad-shaping">
              {SHAPING.map(([id, text]) => (
                <CommandButton key={id} id={id}>
                  {text}
                </CommandButton>
              ))}
            </div>
            <NumberField
              label="Quad number"
              min={0}
              max={count - 1}
              value={indices.length === 1 ? indices[0] : null}
              placeholder={indices.length > 1 ? 'Several' : 'None selected'}
              onCommit={(index) => selectQuads([index])}
            />
          </>
        )}
        {quads.length > 0 ? (
          <PlacementFields key={selectionKey} quads={quads} />
        ) : (
          <p className="soft">
            {count > 0 ? 'Click a quad on the map to edit it.' : 'Add a quad to show this layer’s image.'}
          </p>
        )}
      </Section>
      {quads.length > 0 ? (
        <div key={selectionKey}>
          <CornerFields quads={quads} />
          <AnimationFields quads={quads} />
        </div>
      ) : (
        <PropertiesPanel />
      )}
    </>
  );
}
