import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

function luminance(token: string, theme: number): number {
  const colors = new RegExp(`--${token}: (.*);`).exec(read('kit/tokens.css'))![1].match(/#\w{6}/g)!;
  const [r, g, b] = (colors[theme] ?? colors[0])
    .match(/\w\w/g)!
    .map((hex) => parseInt(hex, 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const SURFACES = ['ground', 'panel', 'raised', 'field', 'row-hover', 'hover', 'accent-soft'];

// axe sees neither hovered states, nor text over a gradient, nor icons.
test.each([
  [['text', 'text-soft', 'accent', 'warning', 'danger', 'good'], SURFACES, 4.5],
  [['on-accent'], ['accent-fill', 'accent-fill-hover'], 4.5],
  [['warning-mark'], SURFACES, 3],
  [['edge'], ['panel', 'field'], 3],
])('%s stand out from their surfaces in both themes', (inks, surfaces, leastRatio) => {
  for (const theme of [0, 1])
    for (const ink of inks)
      for (const surface of surfaces) {
        const [darker, lighter] = [luminance(ink, theme), luminance(surface, theme)].sort((a, b) => a - b);
        expect((lighter + 0.05) / (darker + 0.05), `${ink} on ${surface}`).toBeGreaterThanOrEqual(leastRatio);
      }
});

const sheetsWith = (pattern: RegExp): string[] =>
  readdirSync(new URL('..', import.meta.url), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css') && pattern.test(read(path)))
    .map((path) => path.replace('\\', '/'));

test('only the tokens name a colour', () => {
  expect(sheetsWith(/#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\(/i)).toEqual(['kit/tokens.css']);
});

// The build resolves light-dark() once, at the root, so a scheme that is set further in changes no token.
test('only the tokens set a colour scheme', () => {
  expect(sheetsWith(/(?<!prefers-)color-scheme:/)).toEqual(['kit/tokens.css']);
});
