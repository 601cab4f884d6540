import type { Command } from '../commands/command.ts';

export const compareCommands: readonly Command[] = [];
