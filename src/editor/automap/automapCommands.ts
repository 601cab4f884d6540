import type { Command } from '../commands/command.ts';

export const automapCommands: readonly Command[] = [];
