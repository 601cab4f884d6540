export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const US_SYMBOLS: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

function chord(press: KeyPress, key: string, withShift: boolean): string {
  const modifiers = [(press.ctrlKey || press.metaKey) && 'Mod', press.altKey && 'Alt', withShift && 'Shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}

/**
 * The chords that a key press may mean, the likeliest first. Letters go by what is printed on the key.
 * Where that is no Latin letter (Cyrillic, or Option on a Mac), and for digits, they go by position.
 */
export function chordsOf(press: KeyPress): string[] {
  const { key, code, shiftKey } = press;
  if (/^[a-z]$/i.test(key)) return [chord(press, key.toUpperCase(), shiftKey)];
  if (key === ' ') return [chord(press, 'Space', shiftKey)];
  const chords: string[] = [];
  // Some layouts need Shift for a symbol and others do not, so Shift is no part of a symbol's chord.
  if (/^[!-/:-@[-`{-~]$/.test(key)) chords.push(chord(press, key, false));
  const position = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? US_SYMBOLS[code];
  if (position) chords.push(chord(press, position, shiftKey));
  else if (chords.length === 0) chords.push(chord(press, key, shiftKey));
  return chords;
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

export function describeChord(
  chordText: string,
  isMac: boolean = /Mac|iP/.test(globalThis.navigator?.platform ?? ''),
): string {
  return chordText
    .replace('Mod', isMac ? 'Cmd' : 'Ctrl')
    .replace(/Arrow\w+|Escape/, (name) => KEY_LABELS[name] ?? name);
}
