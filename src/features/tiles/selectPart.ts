import { sameParallax } from '../../edit/tiles/groupShift.ts';
import type { Command } from '../../editor/commands/command.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { select, undrawnIds } from '../../editor/tabs/layerSelection.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { effectiveGroup, groupsInOrder, layerOf, physicsLayer } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';

/** Game comes last, to be the active layer, so that the tile tools are offered and count in its tiles. */
export function partLayerIds(tab: MapTab): LayerId[] {
  const [{ map }, undrawn] = [tab, undrawnIds(tab)];
  const gameId = physicsLayer(map, 'game')?.id;
  const ids = groupsInOrder(map)
    .filter((group) => !undrawn.has(group.id) && sameParallax(effectiveGroup(map, group), GAME_PLACEMENT))
    .flatMap(({ layerIds }) => layerIds)
    .filter((id) => id !== gameId && !undrawn.has(id) && layerOf(map, id).type !== 'unknown');
  return gameId ? [...ids, gameId] : ids;
}

function selectPartLayers(): void {
  select(...partLayerIds(requireTab()));
  chooseTool('select');
}

export const selectPartCommand: Command = {
  id: 'tiles.selectPart',
  title: 'Select a part across all layers',
  menu: ['Edit', 'select'],
  run: selectPartLayers,
};
