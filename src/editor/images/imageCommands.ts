import type { Command } from '../commands/command.ts';

export const imageCommands: readonly Command[] = [];
