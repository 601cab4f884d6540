import { ExitCode, type Command } from '../command.ts';

export const convert: Command = {
  name: 'convert',
  usage: '',
  summary: '',
  details: '',
  run: async () => ExitCode.unusable,
};
