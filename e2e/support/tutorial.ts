import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { chooseMenu, type Tile } from './editor.ts';
import { illustrate, type Illustration } from './illustrations.ts';
import { expect, test } from './test.ts';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));

/** Set by `npm run tutorial`. */
export const writesDocs = Boolean(process.env.TEESMITH_TUTORIAL_PICTURES);

/** A bold label, a key or a word in backticks, a tile such as (13, 4), or a picture. */
const MENTION = /\*\*.+?\*\*|`.+?`|\(\d+, \d+\)|pictures\/[\w.]+/g;

const distinct = (mentions: Iterable<string>): string[] => [...new Set(mentions)].sort();

function numberedSteps(): { heading: string; mentions: string[] }[] {
  const sections = readFileSync(join(DOCS, 'tutorial.md'), 'utf8').split(/^## /m);
  return sections
    .filter((section) => /^\d/.test(section))
    .map((section) => ({
      heading: section.split(/\r?\n/)[0],
      mentions: distinct(section.replace(/\s+/g, ' ').match(MENTION) ?? []),
    }));
}

/** Follows docs/tutorial.md. A step fails unless it uses exactly what its section of the page mentions. */
export class Tutorial {
  readonly stepsLeft = numberedSteps();
  private used: string[] = [];

  constructor(private readonly page: Page) {}

  async step(heading: string, follow: () => Promise<void>): Promise<void> {
    this.used = [];
    await test.step(heading, follow);
    expect(this.stepsLeft.shift(), 'docs/tutorial.md').toEqual({ heading, mentions: distinct(this.used) });
  }

  label(text: string): string {
    this.used.push(`**${text}**`);
    return text;
  }

  code(text: string): string {
    this.used.push(`\`${text}\``);
    return text;
  }

  tile(x: number, y: number): Tile {
    this.used.push(`(${x}, ${y})`);
    return [x, y];
  }

  /** In Playwright's spelling. */
  key(name: string): string {
    return this.code(name)
      .replace('Esc', 'Escape')
      .replace(/^[A-Z]$/, (letter) => letter.toLowerCase());
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(this.key(key));
  }

  /** By the words on it, which a reader sees, and not by its accessible name. */
  click(label: string): Promise<void> {
    return this.page
      .locator('button, [role=tab]')
      .filter({ hasText: new RegExp(`^${this.label(label)}$`), visible: true })
      .click();
  }

  choose(path: string): Promise<void> {
    const [menu, ...items] = this.label(path).split(' › ');
    return chooseMenu(this.page, menu, ...items);
  }

  /** Only `npm run tutorial` takes it. */
  async picture(name: string, illustration: Illustration): Promise<void> {
    const file = `pictures/${name}.webp`;
    this.used.push(file);
    if (writesDocs) await illustrate(this.page, join(DOCS, file), illustration);
  }
}
