import { ChevronDown } from 'lucide-react';
import { createElement, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { DRAWER_TITLES, panelStore, showDrawer, type DrawerId } from '../../editor/panels.ts';
import { IconButton } from '../kit/Buttons.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { SettingsDrawer } from '../settings/SettingsDrawer.tsx';
import { RulesDrawer } from '../automap/RulesDrawer.tsx';
import { HistoryDrawer } from '../history/HistoryDrawer.tsx';
import { EnvelopeDrawer } from '../envelopes/EnvelopeDrawer.tsx';
import { Guarded } from '../shell/Guarded.tsx';
import { ProblemsDrawer } from '../problems/ProblemsDrawer.tsx';
import { WiringDrawer } from '../wiring/WiringDrawer.tsx';
import { CompareDrawer } from '../compare/CompareDrawer.tsx';
import { ProblemsBadge } from '../problems/ProblemsBadge.tsx';
import { ReplayDrawer } from '../replay/ReplayDrawer.tsx';

const CONTENTS: Readonly<Record<DrawerId, ComponentType>> = {
  settings: SettingsDrawer,
  rules: RulesDrawer,
  history: HistoryDrawer,
  envelopes: EnvelopeDrawer,
  problems: ProblemsDrawer,
  wiring: WiringDrawer,
  compare: CompareDrawer,
  replay: ReplayDrawer,
};

function DrawerTabs({ isOpen }: { readonly isOpen: boolean }): ReactElement {
  return (
    <nav className="drawer-tabs" aria-label="Drawer">
      {Object.entries(DRAWER_TITLES).map(([id, title]) => (
        <CommandButton key={id} id={`panel.${id}`} className="quiet">
          {title}
          {id === 'problems' && <ProblemsBadge />}
        </CommandButton>
      ))}
      <span className="grow" />
      {isOpen && <IconButton icon={ChevronDown} label="Close the drawer" onPress={() => showDrawer(null)} />}
    </nav>
  );
}

/** Puts the drawer under its children. */
export function WithDrawer({ children }: { readonly children: ReactNode }): ReactElement {
  const drawerId = useStore(panelStore, (panels) => (panels.panelsHidden ? null : panels.drawerId));
  const panelsHidden = useStore(panelStore, (panels) => panels.panelsHidden);
  return (
    <>
      <Group orientation="vertical" className="with-drawer">
        <Panel id="map" minSize={120}>
          <div className="centre">{children}</div>
        </Panel>
        {drawerId && <Separator className="splitter" aria-label="Height of the drawer" />}
        {drawerId && (
          <Panel id="drawer" defaultSize={270} minSize={140} groupResizeBehavior="preserve-pixel-size">
            <div className="centre">
              <DrawerTabs isOpen />
              <section className="drawer" aria-label={DRAWER_TITLES[drawerId]}>
                <Guarded resetKey={drawerId}>{createElement(CONTENTS[drawerId])}</Guarded>
              </section>
            </div>
          </Panel>
        )}
      </Group>
      {!drawerId && !panelsHidden && <DrawerTabs isOpen={false} />}
    </>
  );
}
