import type { ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import '../kit/kit.css';
import { LayerPanel } from '../layers/LayerPanel.tsx';
import { Viewport } from '../viewport/Viewport.tsx';
import { Inspector } from './Inspector.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolBar } from './ToolBar.tsx';
import { TopBar } from './TopBar.tsx';
import './workspace.css';

export function Workspace(): ReactElement {
  return (
    <div className="workspace">
      <TopBar />
      <Group className="workspace-body" orientation="horizontal">
        <Panel defaultSize={232} minSize={170} maxSize={480} groupResizeBehavior="preserve-pixel-size">
          <aside className="side" aria-label="Contents of the map">
            <LayerPanel />
          </aside>
        </Panel>
        <Separator className="splitter" aria-label="Width of the left panel" />
        <Panel minSize={200}>
          <main className="centre">
            <ToolBar />
            <Viewport />
          </main>
        </Panel>
        <Separator className="splitter" aria-label="Width of the right panel" />
        <Panel defaultSize={312} minSize={260} maxSize={640} groupResizeBehavior="preserve-pixel-size">
          <aside className="side scrolls" aria-label="Inspector">
            <Inspector />
          </aside>
        </Panel>
      </Group>
      <StatusBar />
      <Dialogs />
    </div>
  );
}
