import { ExitCode, type Command } from '../command.ts';

export const check: Command = {
  name: 'check',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
