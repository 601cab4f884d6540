import type { Command } from '../commands/command.ts';

export const liveCommands: readonly Command[] = [];
