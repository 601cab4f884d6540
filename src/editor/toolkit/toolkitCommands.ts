import type { Command } from '../commands/command.ts';

export const toolkitCommands: readonly Command[] = [];
