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

const TITLES = { edit: 'Edit', properties: 'Properties' };

function EditPanel(): ReactElement {
  const layer = useTab(activeLayer);
  return (
    <>
      <PhysicsSwitcher />
      {layer?.type === 'tiles' ? <TilePanel layer={layer} /> : <PropertiesPanel />}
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
      {shownId === 'edit' ? <EditPanel /> : <PropertiesPanel />}
    </PanelTabs>
  );
}
