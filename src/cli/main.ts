#!/usr/bin/env node
import { version } from '../../package.json';
import { ExitCode, type Command } from './command.ts';
import { printError } from './output.ts';
import { commands } from './registry.ts';

const isHelpFlag = (arg: string): boolean => arg === '--help' || arg === '-h';
const usageOf = (command: Command): string => `${command.name} ${command.usage}`;

function overview(): string {
  const width = Math.max(...commands.map((command) => usageOf(command).length));
  return [
    'Usage: teesmith COMMAND [ARGUMENTS]',
    '',
    ...commands.map((command) => `  ${usageOf(command).padEnd(width)}  ${command.summary}`),
    '',
    '"teesmith COMMAND --help" explains a command. "teesmith --version" prints the version.',
  ].join('\n');
}

function print(text: string): ExitCode {
  console.log(text);
  return ExitCode.ok;
}

async function dispatch([name, ...args]: string[]): Promise<ExitCode> {
  if (name === undefined) throw new Error('No command given. "teesmith --help" lists them.');
  if (isHelpFlag(name) || name === 'help') return print(overview());
  if (name === '--version') return print(version);
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw new Error(`Unknown command "${name}". "teesmith --help" lists them.`);
  if (args.some(isHelpFlag)) {
    return print(`Usage: teesmith ${usageOf(command)}\n\n${command.summary}\n\n${command.details}`);
  }
  return command.run(args);
}

try {
  process.exitCode = await dispatch(process.argv.slice(2));
} catch (error) {
  printError(error);
  process.exitCode = ExitCode.unusable;
}
