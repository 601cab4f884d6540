import { ExitCode, type Command } from '../command.ts';

export const info: Command = {
  name: 'info',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
