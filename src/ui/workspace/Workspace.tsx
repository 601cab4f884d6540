import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { Slot } from '../kit/Slot.tsx';
import '../kit/forcedColors.css';
import '../kit/kit.css';
import { Viewport } from '../viewport/Viewport.tsx';
import { Inspector } from './Inspector.tsx';
import { Layout } from './Layouts.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolBar } from './ToolBar.tsx';
import { TopBar } from './TopBar.tsx';
import './workspace.css';
import { WithDrawer } from './Drawer.tsx';
import { panelStore } from '../../editor/shell/panels.ts';
import { Contents } from './Contents.tsx';

export function Workspace(): ReactElement {
  const panelsHidden = useStore(panelStore, (panels) => panels.panelsHidden);
  return (
    <div className={panelsHidden ? 'workspace bare' : 'workspace'}>
      <TopBar />
      <ToolBar />
      <Layout
        left={
          <aside className="side" aria-label="Contents of the map">
            <Contents />
            <Slot id="underContents" />
          </aside>
        }
        centre={
          <main className="centre">
            <WithDrawer>
              <Viewport />
            </WithDrawer>
          </main>
        }
        right={
          <aside className="side" aria-label="Inspector">
            <Inspector />
          </aside>
        }
      />
      <StatusBar />
      <Dialogs />
    </div>
  );
}
