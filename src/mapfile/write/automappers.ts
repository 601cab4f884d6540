import { groupsInOrder } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { AutomapperSetting, Layer } from '../../model/records.ts';
import { AUTOMATIC_FLAG, AutomapperAt } from '../format.ts';
import { automapperCounts, automapperItems, automapperTarget } from '../read/groups.ts';
import { setBit, setInts, type Writing } from './writing.ts';

/** Undefined for a layer that cannot have a setting. */
function settingOf(layer: Layer | undefined): AutomapperSetting | null | undefined {
  return layer?.type === 'tiles' && layer.kind === 'design' ? layer.automapper : undefined;
}

/**
 * The payloads of the automapper items. Those that the game ignores follow their layer like the rest,
 * because left in place they could come to apply to another.
 */
export function writeAutomappers({ map, before, file }: Writing): number[][] {
  const groups = groupsInOrder(map);
  const groupsBefore = before ? groupsInOrder(before) : [];
  const places = new Map(
    groups.flatMap((group, groupIndex) =>
      group.layerIds.map((id, index) => [id, [groupIndex, index]] as const),
    ),
  );
  const payloads: number[][] = [];
  const inEffect = new Map<LayerId, number[]>();

  for (const { ints: stored } of automapperItems(file)) {
    const ints = [...stored];
    const layerId = automapperTarget(stored, groupsBefore);
    if (!layerId) {
      if (!automapperTarget(stored, groups)) payloads.push(ints);
      continue;
    }
    const place = places.get(layerId);
    if (!place || (automapperCounts(stored) && settingOf(map.layers.get(layerId)) === null)) continue;
    setInts(ints, AutomapperAt.group, place);
    if (automapperCounts(stored)) inEffect.set(layerId, ints);
    payloads.push(ints);
  }

  for (const [layerId, place] of places) {
    const setting = settingOf(map.layers.get(layerId));
    if (!setting) continue;
    const ints = inEffect.get(layerId) ?? [1, ...place, 0, 0, 0];
    if (!inEffect.has(layerId)) payloads.push(ints);
    setInts(ints, AutomapperAt.config, [setting.config, setting.seed]);
    setBit(ints, AutomapperAt.flags, AUTOMATIC_FLAG, setting.automatic);
  }
  return payloads;
}
