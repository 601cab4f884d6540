import type { ReactElement } from 'react';
import { activeTileLayer } from '../../editor/layerSelection.ts';
import { Section } from '../kit/Containers.tsx';
import { useTab } from '../kit/hooks.ts';
import { PhysicsSwitcher } from '../tiles/PhysicsSwitcher.tsx';
import { TilePanel } from '../tiles/TilePanel.tsx';

export function Inspector(): ReactElement {
  const layer = useTab(activeTileLayer);
  return (
    <>
      <PhysicsSwitcher />
      {layer ? (
        <TilePanel layer={layer} />
      ) : (
        <Section title="Tiles">
          <p className="soft">Choose a physics layer above, or a tile layer on the left, to paint.</p>
        </Section>
      )}
    </>
  );
}
