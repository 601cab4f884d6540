import { useEffect, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { panelStore } from '../../editor/shell/panels.ts';
import { TextButton } from '../kit/Buttons.tsx';
import { FIRST_WIDTHS_PX, narrowScreen } from '../shell/BareWorkspace.tsx';

interface LayoutProps {
  readonly left: ReactNode;
  readonly centre: ReactNode;
  readonly right: ReactNode;
}

function WideLayout({ left, centre, right }: LayoutProps): ReactElement {
  return (
    <Group className="workspace-body" orientation="horizontal">
      <Panel
        defaultSize={FIRST_WIDTHS_PX.left}
        minSize={170}
        maxSize={480}
        groupResizeBehavior="preserve-pixel-size"
      >
        {left}
      </Panel>
      <Separator className="splitter" aria-label="Width of the left panel" />
      <Panel minSize={200}>{centre}</Panel>
      <Separator className="splitter" aria-label="Width of the right panel" />
      <Panel
        defaultSize={FIRST_WIDTHS_PX.right}
        minSize={260}
        maxSize={640}
        groupResizeBehavior="preserve-pixel-size"
      >
        {right}
      </Panel>
    </Group>
  );
}

/** On a phone the map takes the screen, and a side panel opens under it on demand. */
function NarrowLayout({ left, centre, right }: LayoutProps): ReactElement {
  const sheets = { Layers: left, Inspector: right };
  const openName = useStore(panelStore, (panels) => panels.sheet);
  // A sheet and the drawer together would leave nothing of the map.
  useEffect(() => {
    if (openName) panelStore.setState({ drawerId: null });
  }, [openName]);
  return (
    <div className="narrow-body">
      {centre}
      <nav className="sheet-switch" aria-label="Panels">
        {(['Layers', 'Inspector'] as const).map((name) => (
          <TextButton
            key={name}
            aria-pressed={name === openName}
            onPress={() => panelStore.setState({ sheet: name === openName ? null : name })}
          >
            {name}
          </TextButton>
        ))}
      </nav>
      {openName && <div className="sheet">{sheets[openName]}</div>}
    </div>
  );
}

function watchScreen(listener: () => void): () => void {
  narrowScreen.addEventListener('change', listener);
  return () => narrowScreen.removeEventListener('change', listener);
}

export function Layout(props: LayoutProps): ReactElement {
  return useSyncExternalStore(watchScreen, () => narrowScreen.matches) ? (
    <NarrowLayout {...props} />
  ) : (
    <WideLayout {...props} />
  );
}
