import { ExitCode, type Command } from '../command.ts';

export const optimize: Command = {
  name: 'optimize',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
