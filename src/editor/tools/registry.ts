import { createStore } from 'zustand/vanilla';
import type { Layer } from '../../model/records.ts';
import { activeLayer } from '../layerSelection.ts';
import type { Tab } from '../tabs.ts';
import { brushTool } from './brushTool.ts';
import { eraserTool } from './eraserTool.ts';
import { panTool } from './panTool.ts';
import { bucketTool } from './bucketTool.ts';
import { selectionTools } from './selectionTools.ts';
import { shapeTools } from './shapeTools.ts';
import type { Tool } from './tool.ts';
import { isEmbedded } from '../viewerMode.ts';
import { quadTools } from '../quads/quadTools.ts';
import { soundTools } from '../sounds/soundTools.ts';
import { imageTools } from '../images/imageTools.ts';

/** In toolbar order. The first tool for a type of layer is its default. */
export const TOOLS: readonly Tool[] = [
  brushTool,
  eraserTool,
  bucketTool,
  ...shapeTools,
  ...selectionTools,
  ...quadTools,
  ...soundTools,
  panTool,
  ...imageTools,
];

export const toolStore = createStore<{ toolId: string }>(() => ({ toolId: brushTool.id }));

export function toolsFor(layerType: Layer['type'] | undefined): Tool[] {
  return TOOLS.filter((tool) => !tool.layerType || tool.layerType === layerType);
}

export function currentTool(tab: Tab | null): Tool {
  if (isEmbedded()) return panTool;
  const tools = toolsFor(activeLayer(tab)?.type);
  return tools.find((tool) => tool.id === toolStore.getState().toolId) ?? tools[0];
}

export function chooseTool(toolId: string): void {
  toolStore.setState({ toolId });
}
