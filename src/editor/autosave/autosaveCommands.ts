import type { Command } from '../commands/command.ts';

export const autosaveCommands: readonly Command[] = [];
