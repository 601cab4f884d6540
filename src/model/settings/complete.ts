import { SETTING_COMMANDS, usageOf, type Suggestion } from './commands.ts';
import { parseSetting, replaceToken } from './parse.ts';

export interface Completion extends Suggestion {
  /** The line once this is chosen. */
  readonly line: string;
}

const COMMAND_NAMES: readonly Suggestion[] = SETTING_COMMANDS.map(({ name, help }) => ({ text: name, help }));

/** What the word at the end of a line may become, and how its command is used. */
export function completeSetting(line: string): { completions: Completion[]; usage: string | null } {
  // The added letter makes a word of the empty place after a space.
  const statement = parseSetting(`${line}x`).at(-1);
  const token = statement?.args.at(-1) ?? statement?.name;
  if (!statement || !token || token.end <= line.length) return { completions: [], usage: null };
  const { command, args } = statement;
  const parameter = command?.parameters[args.length - 1];
  const typed = token.text.slice(0, -1).toLowerCase();
  const ending = args.length === command?.parameters.length ? '' : ' ';
  const completions = (args.length === 0 ? COMMAND_NAMES : (parameter?.choices ?? []))
    .filter(({ text }) => text.includes(typed))
    .sort((a, b) => Number(b.text.startsWith(typed)) - Number(a.text.startsWith(typed)))
    .map((choice) => ({ ...choice, line: replaceToken(line, token, choice.text + ending) }));
  const range = parameter?.type === 'integer' ? `, ${parameter.name} ${parameter.range?.join(' to ')}` : '';
  return { completions, usage: command ? `${usageOf(command)}: ${command.help}${range}` : null };
}
