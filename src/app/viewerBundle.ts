import { EmbeddedViewer } from '../ui/workspace/EmbeddedViewer.tsx';
import type { Stage } from './stage.ts';
import { startEditor, type Editor } from './startEditor.ts';
import { VIEWER_FEATURES } from './viewerFeatures.ts';

export const start = (stage: Stage): Editor => startEditor(stage, VIEWER_FEATURES, EmbeddedViewer);
