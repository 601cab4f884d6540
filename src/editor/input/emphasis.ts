import { isPhysicsLayer } from '../../model/document.ts';
import type { SceneOptions } from '../../model/scene.ts';
import { selectedTileLayerIds } from '../tabs/layerSelection.ts';
import { perTab } from '../tabs/perTab.ts';
import type { MapTab } from '../tabs/tabs.ts';
import { topMode } from './modes.ts';
import { currentTool, toolsFor } from './tools.ts';

const isNewAndBare = ({ map }: MapTab): boolean =>
  !map.source && ![...map.grids.values()].some(({ kind, rows }) => kind === 'design' && rows.length > 0);

/** Set while the design follows the game layer. It then shows what is painted, and must not be covered. */
export const designShowsGameStore = perTab(() => ({ isOn: false }));

/**
 * Which physics layers show at full strength, going by the layers being worked in. The game layer covers nearly
 * all of a design and every map opens with it selected, so it waits for a sign of work.
 */
export function emphasisOf(tab: MapTab): SceneOptions['emphasis'] {
  if (topMode()?.showsDesign) return 'none';
  const kinds = selectedTileLayerIds(tab).flatMap((id) => {
    const layer = tab.map.layers.get(id);
    return layer && isPhysicsLayer(layer) ? [layer.kind] : [];
  });
  const current = currentTool(tab);
  const designShowsGame = designShowsGameStore.stateIn(tab).isOn;
  if (current.editsPhysics) return designShowsGame ? 'allButGame' : 'all';
  const tool = current.layerType === 'tiles' ? current : toolsFor('tiles').at(0);
  // A map can be drawn before the tools have loaded.
  const isAtWork = tool !== undefined && !tool.isEmptyHanded?.(tab);

  const needsGame = kinds.includes('game') && !designShowsGame;
  if (needsGame && (isAtWork || isNewAndBare(tab))) return 'all';
  return kinds.some((kind) => kind !== 'game') ? 'allButGame' : 'none';
}
