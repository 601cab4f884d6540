import type { ComponentType, ReactElement } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { tabStore } from '../../editor/tabs.ts';
import '../kit/tokens.css';
import { StartScreen } from '../start/StartScreen.tsx';
import { dragStore } from './fileDrop.ts';
import { Notices } from './Notices.tsx';
import './shell.css';

/** The editor proper is loaded after the start screen, which keeps the first visit small. */
export const workspaceStore = createStore<{ Workspace: ComponentType | null }>(() => ({ Workspace: null }));

export function Shell(): ReactElement {
  const hasMap = useStore(tabStore, ({ active }) => active !== null);
  const { Workspace } = useStore(workspaceStore);
  const isDragging = useStore(dragStore, (state) => state.isDragging);
  return (
    <>
      {hasMap && Workspace ? <Workspace /> : <StartScreen />}
      {isDragging && (
        <div className="drop-veil">
          <span>Drop to open</span>
        </div>
      )}
      <Notices />
    </>
  );
}
