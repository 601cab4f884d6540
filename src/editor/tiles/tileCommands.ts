import type { Command } from '../commands/command.ts';

export const tileCommands: readonly Command[] = [];
