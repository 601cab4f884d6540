import type { Command } from '../commands/command.ts';

export const damageCommands: readonly Command[] = [];
