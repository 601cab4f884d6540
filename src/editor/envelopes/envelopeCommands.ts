import type { Command } from '../commands/command.ts';

export const envelopeCommands: readonly Command[] = [];
