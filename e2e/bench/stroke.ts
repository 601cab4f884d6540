import type { Page } from '@playwright/test';
import { lookAt, pickByName, type Tile } from '../support/editor.ts';
import { settle } from './probes.ts';

/** Twelve cells of one chunk. */
export const STROKE: Tile[] = Array.from({ length: 12 }, (_, step) => [10 + step, 16]);
const FREEZE_ID = 9;

/** Takes up freeze for the game layer, and gives a function that paints one row of it and waits for the frame. */
export async function prepareStroke(page: Page): Promise<(rowOffset: number) => Promise<void>> {
  await pickByName(page, 'Freeze');
  const { drag, hover } = await lookAt(page, [16, 16]);
  await hover([10, 14]);
  await settle(page);
  return async (rowOffset) => {
    const path = STROKE.map(([x, y]): Tile => [x, y + rowOffset]);
    await drag(path);
    const painted = await page.evaluate(async (tiles) => {
      await window.teesmith.setView({});
      return tiles.map(([x, y]) => window.teesmith.getTile('game', x, y).id);
    }, path);
    if (painted.some((id) => id !== FREEZE_ID)) throw new Error('The stroke did not paint.');
  };
}
