import { settingCommand, type SettingCommand } from './commands.ts';

/** A word without its quotes. `start` and `end` are offsets in the line, quotes included. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly unclosed?: boolean;
}

export interface Statement {
  readonly name: Token;
  /** Undefined if DDNet has no such setting. */
  readonly command: SettingCommand | undefined;
  readonly args: readonly Token[];
}

type Span = readonly [start: number, end: number];

/** Outside quotes, `;` separates commands and `#` starts a comment. */
function commandSpans(line: string): Span[] {
  const spans: Span[] = [];
  let start = line.startsWith('mc;') ? 'mc;'.length : 0;
  let quoted = false;
  let at = start;
  for (; at < line.length && (quoted || line[at] !== '#'); at++) {
    if (line[at] === '"') quoted = !quoted;
    else if (line.startsWith('\\"', at)) at++;
    else if (line[at] === ';' && !quoted) {
      spans.push([start, at]);
      start = at + 1;
    }
  }
  return [...spans, [start, at]];
}

function readToken(source: string, from: number, form: 'word' | 'argument' | 'rest'): Token | undefined {
  const blanks = source.slice(from).search(/[^ \t\r\n]/);
  if (blanks < 0) return undefined;
  const start = from + blanks;
  const rest = source.slice(start);
  const quoted = form === 'word' ? null : /^"((?:\\["\\]|[^"])*)("?)/.exec(rest);
  if (quoted)
    return {
      text: quoted[1].replace(/\\(["\\])/g, '$1'),
      start,
      end: start + quoted[0].length,
      unclosed: !quoted[2],
    };
  const text = form === 'rest' ? rest : rest.split(/[ \t\r\n]/, 1)[0];
  return { text, start, end: start + text.length };
}

/** The commands of one line, split as the server's console splits them. */
export function parseSetting(line: string): Statement[] {
  return commandSpans(line).flatMap(([start, end]) => {
    const source = line.slice(0, end);
    const name = readToken(source, start, 'word');
    if (!name) return [];
    const command = settingCommand(name.text);
    const args: Token[] = [];
    for (;;) {
      const form = command?.parameters[args.length]?.type === 'text' ? 'rest' : 'argument';
      const token = readToken(source, (args.at(-1) ?? name).end, form);
      if (!token) return [{ name, command, args }];
      args.push(token);
    }
  });
}

export function quoteArgument(text: string): string {
  // The console takes `\"` for an escaped quote even after a backslash, so a space must end such a text.
  return `"${text.replace(/["\\]/g, '\\$&')}${text.endsWith('\\') ? ' ' : ''}"`;
}

export function replaceToken(
  line: string,
  { start, end }: Pick<Token, 'start' | 'end'>,
  text: string,
): string {
  return line.slice(0, start) + text + line.slice(end);
}

/** The lines of typed or pasted text, less the invisible characters that editors and web pages add. */
export function linesOfText(text: string): string[] {
  return text
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/[\u00A0\u202F]/g, ' ')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}
