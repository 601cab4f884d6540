import type { Command } from './command.ts';
import { serve } from './commands/serve.ts';

export const commands: readonly Command[] = [serve];
