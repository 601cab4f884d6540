import { ExitCode, type Command } from '../command.ts';

export const demo: Command = {
  name: 'demo',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
