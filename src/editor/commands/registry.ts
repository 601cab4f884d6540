import { activeLayer } from '../layerSelection.ts';
import { preferenceStore } from '../preferences.ts';
import { activeTab, tabStore } from '../tabs.ts';
import { brushStore } from '../tiles/brushState.ts';
import { toolStore } from '../tools/registry.ts';
import { watchAll } from '../watchable.ts';
import { brushCommands } from './brushCommands.ts';
import type { Command } from './command.ts';
import { editCommands } from './editCommands.ts';
import { fileCommands } from './fileCommands.ts';
import { layerCommands } from './layerCommands.ts';
import { toolCommands } from './toolCommands.ts';
import { viewCommands } from './viewCommands.ts';
import { isEmbedded } from '../viewerMode.ts';
import { navigationCommands } from './navigationCommands.ts';
import { automapCommands } from '../automap/automapCommands.ts';
import { settingsCommands } from '../settings/settingsCommands.ts';
import { tileCommands } from '../tiles/tileCommands.ts';
import { clipboardCommands } from '../clipboard/clipboardCommands.ts';
import { helpCommands } from './helpCommands.ts';
import { panelCommands } from './panelCommands.ts';
import { followUps } from '../followUps.ts';
import { liveGameTiles } from '../layers/liveGameTiles.ts';
import { automaticMode } from '../automap/automaticMode.ts';
import { quadCommands } from '../quads/quadCommands.ts';
import { envelopeCommands } from '../envelopes/envelopeCommands.ts';
import { imageCommands } from '../images/imageCommands.ts';
import { soundCommands } from '../sounds/soundCommands.ts';
import { autosaveCommands } from '../autosave/autosaveCommands.ts';
import { damageCommands } from '../damage/damageCommands.ts';
import { problemCommands } from '../problems/problemCommands.ts';
import { wiringCommands } from '../wiring/wiringCommands.ts';
import { compareCommands } from '../compare/compareCommands.ts';
import { toolkitCommands } from '../shrinkAndConvert/toolkitCommands.ts';
import { liveCommands } from '../live/liveCommands.ts';
import { replayCommands } from '../replay/replayCommands.ts';

/** Menus list their commands in this order. */
export const COMMANDS: readonly Command[] = [
  ...fileCommands,
  ...editCommands,
  ...clipboardCommands,
  ...navigationCommands,
  ...viewCommands,
  ...layerCommands,
  ...toolCommands,
  ...brushCommands,
  ...automapCommands,
  ...settingsCommands,
  ...tileCommands,
  ...helpCommands,
  ...panelCommands,
  ...quadCommands,
  ...envelopeCommands,
  ...imageCommands,
  ...soundCommands,
  ...autosaveCommands,
  ...damageCommands,
  ...problemCommands,
  ...wiringCommands,
  ...compareCommands,
  ...toolkitCommands,
  ...liveCommands,
  ...replayCommands,
];

// Game tiles come first, since the automapper may read them.
followUps.push(liveGameTiles, automaticMode);

const commandsById = new Map(COMMANDS.map((command) => [command.id, command]));

export function commandOf(commandId: string): Command {
  const command = commandsById.get(commandId);
  if (!command) throw new Error(`There is no command called "${commandId}".`);
  return command;
}

export function isEnabled(command: Command): boolean {
  const tab = activeTab();
  if (isEmbedded() && !command.id.startsWith('view.')) return false;
  if (!tab) return command.withoutMap === true;
  if (command.layerType && command.layerType !== activeLayer(tab)?.type) return false;
  return command.enabled?.(tab) ?? true;
}

/** Calls the listener whenever the command's enabled or checked state may have changed. */
export function watchCommand(command: Command, listener: () => void): () => void {
  return watchAll([tabStore, preferenceStore, brushStore, toolStore, ...(command.stores ?? [])], listener);
}

export async function runCommand(commandId: string): Promise<void> {
  const command = commandOf(commandId);
  if (!isEnabled(command))
    throw new Error(activeTab() ? `"${command.title}" is not available right now.` : 'No map is open.');
  await command.run();
}
