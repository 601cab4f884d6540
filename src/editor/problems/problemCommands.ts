import type { Command } from '../commands/command.ts';

export const problemCommands: readonly Command[] = [];
