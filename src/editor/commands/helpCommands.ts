import type { Command } from './command.ts';

export const helpCommands: readonly Command[] = [];
