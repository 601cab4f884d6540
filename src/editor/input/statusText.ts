import { describeCell, describePhysicsAt } from '../../model/describeCell.ts';
import { gridOf } from '../../model/document.ts';
import { cellAt } from '../../model/tileGrid.ts';
import { activeTileLayer } from '../tabs/layerSelection.ts';
import type { MapTab } from '../tabs/tabs.ts';
import type { ToolInput } from './tool.ts';
import { gameTileAt } from '../view/camera.ts';

/** The position under the pointer and what the map holds there. */
export function describePointer(tab: MapTab, input: ToolInput): { position: string; contents: string } {
  const gameTile = gameTileAt(input.screen);
  const parts = describePhysicsAt(tab.map, gameTile);
  const layer = activeTileLayer(tab);
  if (layer?.kind === 'design') {
    const grid = gridOf(tab.map, layer.id);
    const cell = cellAt(grid, input.tile.x, input.tile.y);
    if (cell.id !== 0) parts.unshift(describeCell(grid, cell));
  }
  const { x, y } = layer ? input.tile : gameTile;
  return { position: `${x}, ${y}`, contents: parts.join(' · ') || 'Air' };
}
