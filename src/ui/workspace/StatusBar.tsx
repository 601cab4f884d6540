import { useSyncExternalStore, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { keyStore } from '../../editor/commands/keyBindings.ts';
import { withKeys } from '../../editor/commands/keyHints.ts';
import { watchAll } from '../../editor/shell/watchable.ts';
import { activeTab } from '../../editor/tabs/tabs.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { currentTool, toolChanges } from '../../editor/input/tools.ts';
import { cameraStore } from '../../editor/view/camera.ts';
import { describePointer } from '../../editor/input/statusText.ts';
import { CommandButton } from '../kit/CommandControls.tsx';
import { Slot } from '../kit/Slot.tsx';

function PointerText(): ReactElement {
  const text = useStore(
    pointerStore,
    useShallow(({ input }) => {
      const tab = activeTab();
      return tab && input && describePointer(tab, input);
    }),
  );
  return (
    <span className="status-cell" data-testid="cell-status">
      <span className="status-position soft">{text?.position}</span>{' '}
      <span className="clip">{text?.contents}</span>
    </span>
  );
}

const watchHint = (listener: () => void): (() => void) => watchAll([toolChanges, keyStore], listener);

function Hint(): ReactElement {
  const hint = useSyncExternalStore(watchHint, () => {
    const tab = activeTab();
    const tool = currentTool(tab);
    return tab && ((tool.layerType && tab.shared?.refusal) || withKeys(tool.hint(tab)));
  });
  return (
    <span className="status-hint soft clip" title={hint || undefined}>
      {hint}
    </span>
  );
}

function Zoom(): ReactElement {
  const percent = useStore(cameraStore, ({ camera }) =>
    Number((100 / camera.zoom).toPrecision(camera.zoom > 10 ? 2 : 3)),
  );
  return (
    <CommandButton
      id="view.zoomReset"
      className="quiet status-zoom"
    >{`${percent >= 10 ? Math.round(percent) : percent} %`}</CommandButton>
  );
}

export function StatusBar(): ReactElement {
  return (
    <footer className="status-bar">
      <PointerText />
      <Hint />
      <span className="divider" />
      <Slot id="statusButtons" />
      <CommandButton id="view.fit" />
      <CommandButton id="view.zoomOut" />
      <Zoom />
      <CommandButton id="view.zoomIn" />
      <span className="divider" />
      <Slot id="statusText" />
    </footer>
  );
}
