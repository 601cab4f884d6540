import { ExitCode, type Command } from '../command.ts';

export const server: Command = {
  name: 'server',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
