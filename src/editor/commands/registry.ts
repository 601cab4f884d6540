import { toolChanges } from '../input/tools.ts';
import { isEmbedded } from '../shell/viewerMode.ts';
import { watchAll } from '../shell/watchable.ts';
import { activeLayer } from '../tabs/layerSelection.ts';
import { activeTab } from '../tabs/tabs.ts';
import { commands, type Command } from './command.ts';

export function commandOf(commandId: string): Command {
  const command = commands.all().find(({ id }) => id === commandId);
  if (!command) throw new Error(`There is no command called "${commandId}".`);
  return command;
}

export function isEnabled(command: Command): boolean {
  const tab = activeTab();
  if (isEmbedded() && !command.inViewer) return false;
  if (!tab) return command.withoutMap === true;
  if (command.layerType && command.layerType !== activeLayer(tab)?.type) return false;
  return command.enabled?.(tab) ?? true;
}

/** Calls the listener whenever the command's enabled or checked state may have changed. */
export function watchCommand(command: Command, listener: () => void): () => void {
  return watchAll([toolChanges, ...(command.stores ?? [])], listener);
}

export async function runCommand(commandId: string): Promise<void> {
  const command = commandOf(commandId);
  if (!isEnabled(command))
    throw new Error(activeTab() ? `"${command.title}" is not available right now.` : 'No map is open.');
  await command.run();
}

/** The title that says what the command would act on now. */
export const titleOf = (command: Command): string => command.titleNow?.() ?? command.title;

/** What the canvas's menu lists now, under the names of the sections that the commands have in the menu bar. */
export function sectionsAtPlace(): [section: string, listed: Command[]][] {
  const sections = new Map<string, Command[]>();
  for (const command of commands.all().filter((each) => each.atPlace && isEnabled(each))) {
    const section = command.menu?.[1].endsWith('>')
      ? command.menu[1].slice(0, -1)
      : (command.menu?.[0] ?? 'Other');
    sections.set(section, [...(sections.get(section) ?? []), command]);
  }
  return [...sections];
}
