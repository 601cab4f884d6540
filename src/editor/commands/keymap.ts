import type { Command } from './command.ts';
import { chordsOf, describeChord, type KeyPress } from './keys.ts';
import { COMMANDS, isEnabled } from './registry.ts';

export function keysOf(command: Command): readonly string[] {
  return command.keys ?? [];
}

export function shortcutOf(command: Command): string | undefined {
  const [first] = keysOf(command);
  return first && describeChord(first);
}

/** The command bound to a key press. One that is available wins over one that is not. */
export function commandFor(press: KeyPress): Command | undefined {
  for (const chord of chordsOf(press)) {
    const bound = COMMANDS.filter((command) => keysOf(command).includes(chord));
    if (bound.length > 0) return bound.find(isEnabled) ?? bound[0];
  }
  return undefined;
}
