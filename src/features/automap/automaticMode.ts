import { automapChanges, type AutomapJob } from '../../edit/automap/automapLayer.ts';
import { firstError } from '../../edit/automap/rules.ts';
import type { TextJob } from '../../edit/automap/textPass.ts';
import type { MapContent } from '../../model/document.ts';
import type { Layer, TileLayer } from '../../model/records.ts';
import { artStore } from '../../editor/files/art.ts';
import type { FollowUp } from '../../editor/tabs/followUps.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { activeTab, tabStore } from '../../editor/tabs/tabs.ts';
import { referenceOf } from './references.ts';
import { loadGameRules, ruleSetOf, rulesNameOf, rulesTextOf } from './rulesLibrary.ts';

const isAutomatic = (layer: Layer): layer is TileLayer =>
  layer.type === 'tiles' && !!layer.automapper?.automatic;

/** What automatic mode runs on this layer, if anything. As in DDNet, it rests while the seed is 0. */
export function automaticJob(map: MapContent, layer: Layer): (AutomapJob & TextJob) | undefined {
  if (!isAutomatic(layer) || !layer.automapper?.seed) return undefined;
  const { config: position, seed } = layer.automapper;
  const name = rulesNameOf(map, layer);
  if (name === undefined) return undefined;
  const [rules, ruleSet] = [rulesTextOf(name), ruleSetOf(name)];
  const config = ruleSet?.configs[position];
  return rules && config && !firstError(ruleSet, position)
    ? { config, rules, position, seed, referenceId: referenceOf(layer) }
    : undefined;
}

export const automaticMode: FollowUp = (transaction, before) => {
  for (const layer of transaction.map.layers.values()) {
    const job = automaticJob(transaction.map, layer);
    if (job) automapChanges(transaction, before, layer.id, job);
  }
};

/** An edit cannot wait for a download, so the rules of automatic layers are fetched ahead. */
function preloadRules(): void {
  const map = activeTab()?.map;
  if (!map || !artStore.getState().paths) return;
  const names = [...map.layers.values()].filter(isAutomatic).map((layer) => rulesNameOf(map, layer));
  for (const name of new Set(names)) if (name !== undefined) attempt(() => loadGameRules(name));
}

export function keepRulesLoaded(): void {
  tabStore.subscribe(({ active }, { active: old }) => {
    if (active?.map.layers !== old?.map.layers || active?.map.images !== old?.map.images) preloadRules();
  });
  artStore.subscribe(preloadRules);
  preloadRules();
}
