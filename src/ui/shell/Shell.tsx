import { useDeferredValue, type CSSProperties, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { tabStore } from '../../editor/tabs/tabs.ts';
import '../kit/tokens.css';
import { stageServices } from '../../editor/view/stage.ts';
import { StartScreen } from '../start/StartScreen.tsx';
import { dragStore } from './fileDrop.ts';
import { Notices } from './Notices.tsx';
import './shell.css';
import { Guarded } from '../kit/Guarded.tsx';

/** The editor proper is loaded after the start screen, which keeps the first visit small. */
export const workspaceStore = createStore<{ workspace: ReactElement | null; isLinkOpening: boolean }>(() => ({
  workspace: null,
  isLinkOpening: false,
}));

const SHOWN: CSSProperties = { height: '100%' };
const WAITING: CSSProperties = { position: 'fixed', inset: 0, visibility: 'hidden' };

export function Shell(): ReactElement {
  // Deferred, to keep the change of screens out of the task that hands a map to the editor.
  const hasMap = useDeferredValue(useStore(tabStore, ({ active }) => active !== null));
  // Deferred too, so that React builds the panels in slices.
  const workspace = useDeferredValue(useStore(workspaceStore, (state) => state.workspace));
  const isLinkOpening = useStore(workspaceStore, (state) => state.isLinkOpening);
  const isDragging = useStore(dragStore, (state) => state.isDragging);
  return (
    <>
      {/* Mounted ahead of the first map, which then finds its canvas sized and waits for no layout. */}
      {workspace && (
        <div style={hasMap ? SHOWN : WAITING} inert={!hasMap}>
          <Guarded onError={(error) => stageServices.get().giveUpMounting(error)}>{workspace}</Guarded>
        </div>
      )}
      {!(hasMap && workspace) && (
        <Guarded>
          {isLinkOpening ? <main className="start" aria-label="Opening a link" aria-busy /> : <StartScreen />}
        </Guarded>
      )}
      {isDragging && (
        <div className="drop-veil">
          <span>Drop to open</span>
        </div>
      )}
      <Notices />
    </>
  );
}
