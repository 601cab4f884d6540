import type { Command } from '../commands/command.ts';

export const wiringCommands: readonly Command[] = [];
