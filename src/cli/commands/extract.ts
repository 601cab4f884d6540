import { ExitCode, type Command } from '../command.ts';

export const extract: Command = {
  name: 'extract',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
