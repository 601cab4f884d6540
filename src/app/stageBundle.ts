import { createElement } from 'react';
import { stageServices } from '../editor/view/stage.ts';
import { BareWorkspace } from '../ui/shell/BareWorkspace.tsx';
import { workspaceStore } from '../ui/shell/Shell.tsx';
import { Stage } from './stage.ts';

export function startStage(): Stage {
  const stage = new Stage();
  stageServices.provide(stage);
  workspaceStore.setState({ workspace: createElement(BareWorkspace) });
  return stage;
}
