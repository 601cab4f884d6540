import { createElement } from 'react';
import { attempt } from '../editor/shell/notices.ts';
import { preferenceStore } from '../editor/shell/preferences.ts';
import { stageServices } from '../editor/view/stage.ts';
import { loadPhysicsArt } from '../render/physicsTiles.ts';
import { BareWorkspace } from '../ui/shell/BareWorkspace.tsx';
import { workspaceStore } from '../ui/shell/Shell.tsx';
import { renderServices } from './renderServices.ts';
import { Stage } from './stage.ts';

export function startStage(): Stage {
  const { physicsBlend, entitySheet } = preferenceStore.getState();
  if (physicsBlend > 0) attempt(() => loadPhysicsArt(renderServices, entitySheet));
  const stage = new Stage();
  stageServices.provide(stage);
  workspaceStore.setState({ workspace: createElement(BareWorkspace) });
  return stage;
}
