import { Play, Square } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../../editor/commands/registry.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { useCommand } from '../../../ui/kit/CommandControls.tsx';
import { useKeyHint, useLoaded } from '../../../ui/kit/hooks.ts';
import { playStore } from '../playState.ts';
import './playButton.css';

export function PlayButton(): ReactElement {
  const isPlaying = useStore(playStore, ({ session }) => session !== null);
  const { command, shortcut } = useCommand(isPlaying ? 'play.stop' : 'play.fromSpawn');
  const tip = useKeyHint('{play.fromPointer} plays from the pointer · Play from the spawn');
  const Icon = isPlaying ? Square : Play;
  return (
    <TextButton
      className={`play-button ${isPlaying ? 'playing' : ''}`}
      aria-label={command.title}
      tip={isPlaying ? command.title : tip}
      shortcut={shortcut}
      onPress={() => runCommand(command.id)}
    >
      <Icon size={13} fill="currentColor" aria-hidden />
      <span>{isPlaying ? 'Stop' : 'Play'}</span>
    </TextButton>
  );
}

/** Not through Suspense, whose retry would wait behind the updates that each frame of the game brings. */
export function LazyHud(): ReactNode {
  const loaded = useLoaded(() => import('./Hud.tsx'), []);
  return loaded && <loaded.Hud />;
}
