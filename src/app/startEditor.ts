import { createElement, type ComponentType } from 'react';
import { installFeatures, type Feature } from '../editor/feature.ts';
import type { ArtServices } from '../editor/files/art.ts';
import { imagePicture, physicsSheet } from '../render/tileSheets.ts';
import { workspaceStore } from '../ui/shell/Shell.tsx';
import { listenToKeys } from '../ui/workspace/keyboard.ts';
import { lossesOnSaving } from '../worker/damage.ts';
import { exportMap } from '../worker/exportMap.ts';
import { verifyMap } from '../worker/verifyMap.ts';
import { provideClipboard } from './clipboard.ts';
import { editorScripting } from './editorScripting.ts';
import { OverlayCanvas } from './overlayCanvas.ts';
import { renderServices } from './renderServices.ts';
import type { Stage } from './stage.ts';

export interface Editor {
  readonly stage: Stage;
  readonly pictures: Pick<ArtServices, 'physicsSheet' | 'imagePicture'>;
  readonly scripting: typeof editorScripting;
  readonly exportMap: typeof exportMap;
  readonly verifyMap: typeof verifyMap;
  readonly lossesOnSaving: typeof lossesOnSaving;
}

/** Starts the features, and puts their workspace in the place of the bare one. A map may be on the stage already. */
export function startEditor(stage: Stage, features: readonly Feature[], Workspace: ComponentType): Editor {
  installFeatures(features);
  stage.joinFeatures(new OverlayCanvas().element);
  provideClipboard();
  listenToKeys();
  workspaceStore.setState({ workspace: createElement(Workspace) });
  const pictures: Editor['pictures'] = {
    physicsSheet: (kind, sheet) => physicsSheet(renderServices, kind, sheet),
    imagePicture: (image, dialect) => imagePicture(renderServices, image, dialect),
  };
  return { stage, pictures, scripting: editorScripting, exportMap, verifyMap, lossesOnSaving };
}
