import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { activeLayer } from '../../editor/layerSelection.ts';
import { panelStore } from '../../editor/panels.ts';
import { AutomapSection } from '../automap/AutomapSection.tsx';
import { useTab } from '../kit/hooks.ts';
import { PanelTabs } from '../kit/PanelTabs.tsx';
import { PropertiesPanel } from '../properties/PropertiesPanel.tsx';
import { PhysicsSwitcher } from '../tiles/PhysicsSwitcher.tsx';
import { TilePanel } from '../tiles/TilePanel.tsx';
import { QuadPanel } from '../quads/QuadPanel.tsx';
import { SourcePanel } from '../sounds/SourcePanel.tsx';
import { AfterOpening } from '../kit/AfterOpening.tsx';

const TITLES = { edit: 'Edit', properties: 'Properties' };

function EditPanel(): ReactElement {
  const layer = useTab(activeLayer);
  const OtherPanel =
    layer?.type === 'quads' ? QuadPanel : layer?.type === 'sounds' ? SourcePanel : PropertiesPanel;
  return (
    <>
      <PhysicsSwitcher />
      {layer?.type === 'tiles' ? <TilePanel layer={layer} /> : <OtherPanel />}
      {layer?.type === 'tiles' && layer.kind === 'design' && <AutomapSection />}
    </>
  );
}

export function Inspector(): ReactElement {
  const shownId = useStore(panelStore, (panels) => panels.inspectorTab);
  return (
    <PanelTabs
      label="Inspector"
      titles={TITLES}
      shownId={shownId}
      onChange={(inspectorTab) => panelStore.setState({ inspectorTab })}
    >
      <AfterOpening>{shownId === 'edit' ? <EditPanel /> : <PropertiesPanel />}</AfterOpening>
    </PanelTabs>
  );
}
