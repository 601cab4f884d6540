import type { Command } from '../commands/command.ts';

export const soundCommands: readonly Command[] = [];
