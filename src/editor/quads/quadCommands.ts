import type { Command } from '../commands/command.ts';

export const quadCommands: readonly Command[] = [];
