import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { physicsGrid, readMap, writeMap } from '../../../../src/index.ts';
import { newMap } from '../../../../src/model/newRecords.ts';
import { tileUses } from '../../../../src/model/tileSearch.ts';
import { runCommand, stallOf, stallRows } from '../../../bench/editStalls.ts';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { TUTORIAL, corpusMap } from '../../../bench/maps.ts';
import { openAtRest } from '../../../bench/probes.ts';
import { lookAt, pickByName, stage, usePhysicsLayer } from '../../../support/editor.ts';
import { openMap } from '../../../support/files.ts';

const MOVES = 6;

async function moveAcross(page: Page): Promise<void> {
  const { x, y, width, height } = (await stage(page).boundingBox())!;
  for (let move = 1; move <= MOVES; move++)
    await page.mouse.move(x + (move * width) / 16, y + (move * height) / 16);
}

async function selectAllLayers(page: Page): Promise<void> {
  const rows = page.getByRole('treegrid').locator('[role=row][aria-level="2"]');
  await rows.first().click();
  await rows.last().click({ modifiers: ['Shift'] });
  // The layer that is chosen last is the one to work in.
  const game = rows.and(page.getByRole('row', { name: 'Game', exact: true }));
  for (let click = 0; click < 2; click++) await game.click({ modifiers: ['Control'] });
  await stage(page).focus();
}

const wholeMap =
  (name: string, file: string): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      await openAtRest(page, corpusMap(file));
      await selectAllLayers(page);
      await runCommand(page, 'tiles.selectAll');
      const flipMs = await stallOf(page, () => runCommand(page, 'brush.flipX'));
      await runCommand(page, 'edit.undo');
      await page.keyboard.press('Control+c');
      await page.keyboard.press('Control+v');
      await page.getByText(/Click to place|Drag to paint/).waitFor();
      return {
        [`${name}: flipping all layers`]: flipMs,
        [`${name}: pointer moves with all of it as the brush`]: await stallOf(page, () => moveAcross(page)),
      };
    });

/** An empty map with the bucket in hand, and the view far from its edges. */
async function takeBucket(page: Page, width: number, height: number): ReturnType<typeof lookAt> {
  await openMap(page, writeMap(newMap()), `${width}.map`);
  await page.evaluate(
    (size) => window.teesmith.edit('Resize', (edit) => edit.resizeMap(size, { x: 0, y: 0 })),
    { width, height },
  );
  await pickByName(page, 'Freeze');
  await runCommand(page, 'tool.bucket');
  return lookAt(page, [500, 500]);
}

async function expectFarTile(page: Page, id: number): Promise<void> {
  const found = await page.evaluate(() => window.teesmith.getTile('game', 900, 900).id);
  if (found !== id) throw new Error(`The edit left tile ${found}, not ${id}.`);
}

const hugeLayers: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await (await takeBucket(page, 1000, 975)).click([500, 500]);
    await pickByName(page, 'Hookable');
    await runCommand(page, 'tiles.replace');
    const replaceMs = await stallOf(page, () =>
      page.getByRole('button', { name: 'Replace', exact: true }).click(),
    );
    await expectFarTile(page, 1);

    const large = await takeBucket(page, 4000, 4000);
    const fillMs = await stallOf(page, () => large.click([500, 500]));
    await expectFarTile(page, 9);

    const largest = await takeBucket(page, 11_585, 11_585);
    return {
      'Replacing 975,000 tiles': replaceMs,
      'Bucket on 4000×4000': fillMs,
      'Hovering with the bucket on 11,585×11,585': await stallOf(page, () => largest.hover([501, 501])),
    };
  });

const wiring: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    await usePhysicsLayer(page, 'Tele');
    const { x, y } = tileUses(physicsGrid(readMap(readFileSync(TUTORIAL)).map, 'tele'))[0];
    const map = await lookAt(page, [x, y]);
    return { 'Tutorial: first pointing at a teleporter': await stallOf(page, () => map.hover([x, y])) };
  });

export default {
  needsCorpus: true,
  measurements: [
    wholeMap('BlmapChill', 'BlmapChill_v0103'),
    wholeMap('Kobra 4', 'Kobra 4'),
    hugeLayers,
    wiring,
  ],
  rows: stallRows({
    'BlmapChill: flipping all layers': 'command',
    'BlmapChill: pointer moves with all of it as the brush': 'move',
    'Kobra 4: flipping all layers': 'command',
    'Kobra 4: pointer moves with all of it as the brush': 'move',
    'Replacing 975,000 tiles': 'command',
    'Bucket on 4000×4000': 'command',
    'Hovering with the bucket on 11,585×11,585': 'move',
    'Tutorial: first pointing at a teleporter': 'move',
  }),
} satisfies Figure;
