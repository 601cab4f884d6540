import { topMode } from '../input/modes.ts';
import { commands, type Command } from './command.ts';
import { keysOf, setKeys } from './keyBindings.ts';
import { chordsOf, refusalOf, type KeyPress } from './keys.ts';
import { isEnabled, titleOf } from './registry.ts';

export { keysOf };

function firstBound(chords: readonly string[], applies: (command: Command) => unknown): Command | undefined {
  for (const chord of chords) {
    const bound = commands.all().filter((command) => keysOf(command).includes(chord) && applies(command));
    bound.sort((a, b) => Number(!a.borrowsKeys) - Number(!b.borrowsKeys));
    if (bound.length > 0) return bound.find(isEnabled) ?? bound[0];
  }
  return undefined;
}

export function playCommandFor(chords: readonly string[]): Command | undefined {
  return firstBound(chords, (command) => command.whilePlaying?.());
}

/** The command bound to a key press. One that is available wins over one that is not. */
export function commandFor(press: KeyPress): Command | undefined {
  const chords = chordsOf(press);
  if (!topMode()?.ownsKeys)
    return playCommandFor(chords) ?? firstBound(chords, (command) => !command.whilePlaying);
  // A finger that rests on Shift must not stop the tee.
  const unshifted = chords.map((chord) => chord.replace('Shift+', ''));
  return playCommandFor([...chords, ...unshifted]) ?? firstBound(chords, (command) => command.whileTyping);
}

/** The other commands that have this chord and can be available at the same time. */
export function conflictsOf(command: Command, chord: string): Command[] {
  const overlaps = ({ layerType, whilePlaying, borrowsKeys }: Command): boolean =>
    !borrowsKeys === !command.borrowsKeys &&
    !whilePlaying === !command.whilePlaying &&
    (!layerType || !command.layerType || layerType === command.layerType);
  return commands
    .all()
    .filter((other) => other !== command && overlaps(other) && keysOf(other).includes(chord));
}

/** Adds a key to a command as its first, taking it from the commands that it conflicts with. */
export function bindKey(command: Command, chord: string): void {
  const refusal = refusalOf(chord);
  if (refusal) throw new Error(refusal);
  for (const other of conflictsOf(command, chord)) unbindKey(other, chord);
  setKeys(command, [...new Set([chord, ...keysOf(command)])]);
}

export function unbindKey(command: Command, chord: string): void {
  setKeys(
    command,
    keysOf(command).filter((key) => key !== chord),
  );
}

/** Where a command is listed: its menu, and its submenu if it has one. */
export function placeOf({ menu }: Command): string {
  if (!menu) return '';
  return menu[1].endsWith('>') ? `${menu[0]} › ${menu[1].slice(0, -1)}` : menu[0];
}

/** Commands with every word of the query in their title or place. Titles that begin with it come first. */
export function searchCommands(query: string): Command[] {
  const typed = query.trim().toLowerCase();
  const rank = (command: Command): number =>
    (isEnabled(command) ? 0 : 2) + (titleOf(command).toLowerCase().startsWith(typed) ? 0 : 1);
  return commands
    .all()
    .filter((command) => {
      const text = `${command.title} ${titleOf(command)} ${placeOf(command)}`.toLowerCase();
      return typed.split(/\s+/).every((word) => text.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
}
