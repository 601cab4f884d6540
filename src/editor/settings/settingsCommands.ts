import type { Command } from '../commands/command.ts';

export const settingsCommands: readonly Command[] = [];
