import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test } from 'vitest';
import '../../testing/editorDriver.ts';
import { commands } from './command.ts';
import { resetAllKeys } from './keyBindings.ts';
import { bindKey, commandFor, conflictsOf, keysOf, placeOf } from './keymap.ts';
import { chordsOf, describeChord, refusalOf } from './keys.ts';
import { commandOf } from './registry.ts';

afterEach(resetAllKeys);

const press = (key: string, code: string, held = '', keyCode = 0) => ({
  key,
  code,
  keyCode,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('cmd'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
  getModifierState: () => held.includes('graph'),
});

test.each([
  ['German Ctrl+Z', press('z', 'KeyY', 'ctrl'), 'Mod+Z'],
  ['German ?', press('?', 'Minus', 'shift'), '?'],
  ['German +', press('+', 'BracketRight'), '+'],
  ['German Shift+0', press('=', 'Digit0', 'shift'), 'Shift+0'],
  ['German Alt+ü', press('ü', 'BracketLeft', 'alt'), 'Alt+['],
  ['German AltGr+8 on Windows', press('[', 'Digit8', 'ctrl alt graph'), '['],
  ['German AltGr+E on Linux', press('€', 'KeyE', 'graph'), undefined],
  ['Polish AltGr+S on Windows', press('ś', 'KeyS', 'ctrl alt graph'), undefined],
  ['Swiss +', press('+', 'Digit1', 'shift'), '+'],
  ['Hungarian +', press('+', 'Digit3', 'shift'), '+'],
  ['Turkish +', press('+', 'Digit4', 'shift'), '+'],
  ['Czech 1', press('+', 'Digit1'), '1'],
  ['AZERTY Alt+5', press('(', 'Digit5', 'alt'), 'Alt+5'],
  ['AZERTY 6', press('-', 'Digit6'), '6'],
  ['AZERTY 2', press('é', 'Digit2'), '2'],
  ['AZERTY Shift+6', press('6', 'Digit6', 'shift'), 'Shift+6'],
  ['AZERTY ?', press('?', 'KeyM', 'shift'), '?'],
  ['AZERTY M', press('m', 'Semicolon'), 'M'],
  ['US Shift+8', press('*', 'Digit8', 'shift'), 'Shift+8'],
  ['number pad *', press('*', 'NumpadMultiply'), '*'],
  ['Russian Ctrl+S', press('ы', 'KeyS', 'ctrl'), 'Mod+S'],
  ['Mac Option+N', press('Dead', 'KeyN', 'alt'), 'Alt+N'],
  ['Mac Option+H in Firefox', press('˙', 'KeyH', 'alt graph'), 'Alt+H'],
  ['Mac AZERTY Option+W', press('‹', 'KeyZ', 'alt', 87), 'Alt+W'],
  ['Shift alone', press('Shift', 'ShiftLeft', 'shift'), undefined],
])('%s', (_name, pressed, chord) => expect(chordsOf(pressed, false)[0]).toBe(chord));

test.each([
  ['German [', press('[', 'Digit5', 'alt'), '['],
  ['German ]', press(']', 'Digit6', 'alt'), ']'],
  ['German { in Firefox', press('{', 'Digit8', 'alt graph'), '{'],
  ['French [', press('[', 'Digit5', 'alt shift'), '['],
  ['US Option+[', press('“', 'BracketLeft', 'alt'), 'Alt+['],
])('on a Mac, %s', (_name, pressed, chord) => expect(chordsOf(pressed, true)[0]).toBe(chord));

test('on AZERTY the comma is not M, and zooming out has a key', () => {
  expect(chordsOf(press(',', 'KeyM'))).toEqual([',']);
  expect(chordsOf(press(')', 'Minus'))).toContain('-');
});

test('no default key conflicts with another or is kept by the browser', () => {
  const faults = commands
    .all()
    .flatMap((command) =>
      keysOf(command).flatMap((chord) => [
        ...conflictsOf(command, chord).map((other) => `${chord}: ${command.id} and ${other.id}`),
        ...(refusalOf(chord) ? [`${chord}: ${command.id}`] : []),
      ]),
    );
  expect(faults).toEqual([]);
});

test('binding takes a key from its holder, and resetting gives it back', () => {
  bindKey(commandOf('map.info'), 'Mod+S');
  expect(commandFor(press('s', 'KeyS', 'cmd'))?.id).toBe('map.info');
  expect(() => bindKey(commandOf('map.info'), 'Mod+W')).toThrow('closes the page');
  resetAllKeys();
  expect(commandFor(press('s', 'KeyS', 'cmd'))?.id).toBe('file.save');
});

test('commands for different types of layer may share a key', () => {
  const flip = commandOf('brush.flipX');
  const other = { id: 'other', title: 'Other', run() {} };
  expect(conflictsOf({ ...other, layerType: 'quads' }, 'N')).not.toContain(flip);
  expect(conflictsOf({ ...other, layerType: 'tiles' }, 'N')).toContain(flip);
  expect(conflictsOf(other, 'N')).toContain(flip);
});

/** A generated table ends its page. `npx vitest run keys -u` rewrites it and keeps the text above it. */
async function expectTableIn(page: string, headings: string[], rows: string[][]): Promise<void> {
  const path = fileURLToPath(new URL(`../../../docs/${page}`, import.meta.url));
  const table = [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`);
  const [prose] = readFileSync(path, 'utf8').split(`| ${headings[0]} `);
  await expect(prose + table.join('')).toMatchFileSnapshot(path);
}

test('the manual lists the default keys', async () => {
  const rows = commands
    .all()
    .filter(({ keys }) => keys?.length)
    .map(({ title, layerType, whilePlaying, keys = [] }) => [
      keys.map((chord) => `\`${describeChord(chord, false)}\``).join(', '),
      title,
      whilePlaying ? 'playing' : (layerType ?? 'any'),
    ]);
  await expectTableIn('keys.md', ['Key', 'Command', 'Layer'], rows);
});

test('the manual lists every command id', async () => {
  const rows = [...commands.all()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((command) => [`\`${command.id}\``, command.title, placeOf(command)]);
  await expectTableIn('scripting.md', ['Id', 'Command', 'Menu'], rows);
});
