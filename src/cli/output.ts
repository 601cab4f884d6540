import { describeError } from '../model/words.ts';

/** Text from a file, fit for a terminal: control and direction characters become visible escapes. */
function safe(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Each argument is one line. */
export function printLines(...lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(safe).join('\n'));
}

export function printJson(value: unknown): void {
  // JSON escapes only the first 32 control characters by itself.
  printLines(...JSON.stringify(value, null, 2).split('\n'));
}

export function printError(error: unknown): void {
  console.error(`teesmith: ${safe(describeError(error))}`);
}

/** One line on a terminal, which the next replaces; an empty one clears it. A pipe or a log gets none. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${safe(text).slice(0, process.stderr.columns - 1)}`);
}

/** A line of a server's log, on standard error. */
export function printLogLine(line: string): void {
  console.error(`${new Date().toISOString()} ${safe(line)}`);
}
