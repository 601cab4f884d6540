import { NO_AUTOMAPPER, putAutomapped, randomSeed, setAutomapper } from '../../edit/automap/automapLayer.ts';
import { parseRules } from '../../edit/automap/parseRules.ts';
import { runnableConfig } from '../../edit/automap/rules.ts';
import { planPass, type TextJob } from '../../edit/automap/textPass.ts';
import { setAids } from '../../edit/layers/aids.ts';
import { transact, type Operation } from '../../edit/transaction.ts';
import { tileLayerAt, type LayerAddress } from '../../edit/tileAccess.ts';
import { layerOf } from '../../model/document.ts';
import type { AutomapperSetting, TileLayer } from '../../model/records.ts';
import { propose } from '../../editor/input/proposal.ts';
import { finishGesture } from '../../editor/tabs/editing.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { attempt, notify } from '../../editor/shell/notices.ts';
import { activeTab, findTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { automaticJob } from './automaticMode.ts';
import { editWithPass, previewPass } from './passes.ts';
import { referenceOf } from './references.ts';
import {
  draftStore,
  loadGameRules,
  ruleSetOf,
  rulesNameOf,
  rulesTextOf,
  setDraft,
  setOwnRules,
} from './rulesLibrary.ts';

export function activeDesignLayer(tab: MapTab | null): TileLayer | undefined {
  const layer = activeTileLayer(tab);
  return layer?.kind === 'design' ? layer : undefined;
}

/** In automatic mode the whole layer follows the new setting at once. */
function changeSetting(layer: TileLayer, change: Operation): void {
  const done = editWithPass(requireTab(), {
    label: 'Change automapper',
    layerId: layer.id,
    change,
    jobFor(map) {
      const changed = transact(map, change);
      return automaticJob(changed, layerOf(changed, layer.id));
    },
  });
  attempt(() => done);
}

export function changeAutomapper(layer: TileLayer, fields: Partial<AutomapperSetting>): void {
  const seed = fields.automatic && !layer.automapper?.seed ? { seed: randomSeed() } : {};
  changeSetting(layer, (edit) => setAutomapper(edit, layer.id, { ...fields, ...seed }));
}

export function changeReference(layer: TileLayer, referenceId: number | undefined): void {
  changeSetting(layer, (edit) => setAids(edit, layer.id, { referenceId: referenceId ?? null }));
}

function applyJob(tab: MapTab, layer: TileLayer, job: TextJob): Promise<void> {
  return editWithPass(tab, {
    label: 'Automap',
    layerId: layer.id,
    jobFor: () => job,
    change: (edit) => setAutomapper(edit, layer.id, { config: job.position }),
  });
}

/** The job for the active layer, and the name of its section. With none chosen yet, it takes the first. */
async function activeJob(tab: MapTab): Promise<{ name: string; layer: TileLayer; job: TextJob }> {
  const layer = activeDesignLayer(tab);
  const name = layer && rulesNameOf(tab.map, layer);
  if (!layer || name === undefined) throw new Error('Select a design layer that has an image first.');
  if (!ruleSetOf(name)) await loadGameRules(name);
  const [rules, ruleSet] = [rulesTextOf(name), ruleSetOf(name)];
  if (!ruleSet || typeof rules !== 'string')
    throw new Error(`The image ${name} has no rules. Drop ${name}.rules on this page.`);
  const { config: chosen, seed } = layer.automapper ?? NO_AUTOMAPPER;
  const position = Math.max(chosen, 0);
  const config = runnableConfig(ruleSet, position);
  // The dice are rolled here, so that a preview shows the very tiles that the edit gives.
  const job = { rules, position, seed: seed || randomSeed(), referenceId: referenceOf(layer) };
  return { name: config.name, layer, job };
}

export async function automapActiveLayer(): Promise<void> {
  const { id } = requireTab();
  const { name, layer, job } = await activeJob(requireTab());
  const tab = findTab(id);
  if (!tab) return;
  await applyJob(tab, layer, job);
  if (findTab(id)?.map.grids === tab.map.grids) notify('info', `${name} changed no tile.`);
}

export async function automapSelection(): Promise<void> {
  finishGesture();
  const tab = requireTab();
  const { layer, job } = await activeJob(tab);
  const grid = await previewPass(planPass(tab.map, layer.id, { ...job, region: tab.selectedTiles }));
  const now = activeTab();
  // Like the proposal itself, the wait for it ends with any change of the map or the selection.
  if (now?.map !== tab.map || now.selectedTiles !== tab.selectedTiles) return;
  propose({
    label: 'Automap the selection',
    verb: 'Apply',
    operation(edit) {
      setAutomapper(edit, layer.id, { config: job.position });
      putAutomapped(edit, layer.id, grid);
    },
  });
}

/** Keeps edited rules for the image, and runs one of their sections on the layer. */
export async function applyRules(layer: TileLayer, name: string, job: TextJob): Promise<void> {
  await applyJob(requireTab(), layer, job);
  // What was typed during a long pass stays a draft.
  const draft = draftStore.getState().texts.get(name) ?? null;
  setOwnRules(name, job.rules);
  setDraft(name, draft);
}

export interface ScriptedPass {
  /** The text of a `.rules` file. */
  readonly rules: string;
  /** The name of one of its sections. */
  readonly config: string;
  readonly seed?: number;
}

export function automapByScript(tab: MapTab, address: LayerAddress, pass: ScriptedPass): Promise<void> {
  const { rules, config: name, seed = 0 } = Object(pass) as Partial<ScriptedPass>;
  if (typeof rules !== 'string') throw new Error('Give "rules" as the text of a .rules file.');
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32)
    throw new Error(`"seed" must be a whole number from 0 to ${2 ** 32 - 1}, not ${String(seed)}.`);
  const ruleSet = parseRules(rules);
  const names = ruleSet.configs.map((section) => section.name);
  // Spaces after the closing bracket leave the bracket in DDNet's name for the section.
  const exact = names.findIndex((candidate) => candidate === name);
  const position = exact >= 0 ? exact : names.findIndex((candidate) => candidate.trimEnd() === `${name}]`);
  if (position < 0)
    throw new Error(`The rules have no section "${name}". They have: ${names.join(', ') || 'none'}.`);
  return editWithPass(tab, {
    label: 'Automap',
    layerId: tileLayerAt(tab.map, address),
    jobFor: () => ({ rules, position, seed }),
  });
}
