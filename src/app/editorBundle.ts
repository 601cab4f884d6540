import { attempt } from '../editor/shell/notices.ts';
import { preferenceStore } from '../editor/shell/preferences.ts';
import { digitPixels } from '../render/physicsTextures.ts';
import { Workspace } from '../ui/workspace/Workspace.tsx';
import { FEATURES } from './features.ts';
import type { Stage } from './stage.ts';
import { startEditor, type Editor } from './startEditor.ts';

export function start(stage: Stage): Editor {
  const editor = startEditor(stage, FEATURES, Workspace);
  // Every map opens with the game layer's tiles in the picker.
  setTimeout(() =>
    attempt(() => editor.pictures.physicsSheet('game', preferenceStore.getState().entitySheet)),
  );
  setTimeout(digitPixels);
  return editor;
}
