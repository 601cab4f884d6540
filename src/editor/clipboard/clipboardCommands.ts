import type { Command } from '../commands/command.ts';

export const clipboardCommands: readonly Command[] = [];
