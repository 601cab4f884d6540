import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readMap } from '../../../src/mapfile/index.ts';
import { corpusPath, hasCorpus, stockMapPath } from '../../../src/testing/corpus.ts';
import { loadsInDDNet } from '../../../src/testing/gameServers.ts';
import { changedCells, lookAt, pickByName, type Tile } from '../../support/editor.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test.use({ reducedMotion: 'reduce' });

/** A rectangle that is filled with a tile of the picker, or erased. */
type Block = readonly [tile: string | null, from: Tile, to: Tile];

const dressing = (page: Page) => page.getByRole('region', { name: 'Dressing' });

async function build(page: Page, center: Tile, blocks: readonly Block[]): Promise<void> {
  const { drag } = await lookAt(page, center, 1.3);
  for (const [at, [tile, from, to]] of blocks.entries()) {
    if (tile && tile !== blocks[at - 1]?.[0]) await pickByName(page, tile);
    await drag([from, to], 'Shift');
  }
}

/** For looking at: Playwright keeps it in the test's folder under `test-results/`. */
async function photograph(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => window.teesmith.setView({}));
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** The stroke is painted freehand, with the last block's tile. */
async function addPart(
  page: Page,
  path: string,
  center: Tile,
  blocks: readonly Block[],
  stroke: Tile[],
): Promise<void> {
  await openMap(page, path);
  await dressing(page).getByText('Design follows').click();
  await expect(dressing(page)).toContainText('In the style of this map');
  await build(page, center, blocks);
  await (await lookAt(page, center, 1.3)).drag(stroke);
  await page.keyboard.press('Shift+G');
  await photograph(page, 'part');

  const bytes = await exportedBytes(page);
  const changed = Object.keys(changedCells(readMap(readFileSync(path)).map, readMap(bytes).map));
  const placesOf = (kind: string): number[][] =>
    changed.filter((key) => key.startsWith(kind)).map((key) => key.split(' ')[1].split(',').map(Number));
  const [physics, design] = [placesOf('game'), placesOf('design')];
  const isNear = (tiles: number, others: number[][]) => (cell: number[]) =>
    others.some((other) => other.every((value, axis) => Math.abs(value - cell[axis]) <= tiles));
  expect(physics.length).toBeGreaterThan(50);
  expect(physics.filter(isNear(0, design)).length / physics.length).toBeGreaterThan(0.9);
  expect(design.filter((cell) => !isNear(3, physics)(cell))).toEqual([]);
  expect(await loadsInDDNet(bytes)).toMatchObject({ loaded: true });

  for (let step = 0; step <= blocks.length; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(Buffer.from(await exportedBytes(page)).equals(readFileSync(path))).toBe(true);
}

// prettier-ignore
const CAVE: readonly Block[] = [
  [null, [48, 17], [56, 19]],
  [null, [56, 13], [70, 23]],
  [null, [59, 11], [67, 12]],
  [null, [61, 24], [67, 25]],
  ['Unhookable', [68, 13], [70, 16]],
  ['Freeze', [61, 24], [67, 25]],
  ['Hookable', [60, 16], [64, 18]],
];
// prettier-ignore
const LEDGE: Tile[] = [[70, 21], [67, 21], [68, 20], [70, 20]];

// prettier-ignore
const FROZEN_CORNER: readonly Block[] = [
  ['Unhookable', [470, 461], [476, 461]],
  ['Freeze', [472, 449], [480, 451]],
  ['Freeze', [478, 452], [480, 458]],
  ['Hookable', [473, 450], [479, 450]],
];
// prettier-ignore
const WALL: Tile[] = [[479, 451], [479, 454], [479, 457]];

test('a cave that is dug into Gold Mine gets its design', async ({ page }) => {
  await addPart(page, stockMapPath('maps/Gold Mine.map'), [56, 19], CAVE, LEDGE);
});

test(
  'a part that is built in Kobra 4 gets its design, and a bare one is dressed afterwards',
  { tag: '@long' },
  async ({ page }) => {
    test.skip(!hasCorpus, 'Kobra 4 is in the corpus.');
    await addPart(page, corpusPath('maps/Kobra 4.map')!, [476, 454], FROZEN_CORNER, WALL);

    await page.keyboard.press('Alt+Shift+F');
    await build(page, [476, 454], [['Hookable', [473, 450], [479, 450]]]);
    const bare = readMap(await exportedBytes(page)).map;
    await page
      .getByRole('toolbar', { name: 'Tools' })
      .getByRole('button', { name: /^Select/ })
      .first()
      .click();
    await (
      await lookAt(page, [476, 454], 1.3)
    ).drag([
      [472, 449],
      [480, 455],
    ]);
    await dressing(page).getByRole('button', { name: 'Dress the selection' }).click();
    const promised = await page.getByText(/^Dress the selection will change/).textContent();
    await page.getByRole('button', { name: 'Dress', exact: true }).click();
    const changed = Object.keys(changedCells(bare, readMap(await exportedBytes(page)).map));
    expect(promised).toContain(`will change ${changed.length} cells`);
  },
);
