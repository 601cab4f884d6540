import { expect, type Locator, type Page } from '@playwright/test';
import { changeBetween } from '../../src/model/change.ts';
import { layersInOrder, type MapContent } from '../../src/model/document.ts';
import { CHUNK_TILES, cellAt } from '../../src/model/tileGrid.ts';
import { Projection, visibleWorldRect } from '../../src/model/view.ts';
import { fillByKeys, isFirefox } from './firefox.ts';

export type Tile = [x: number, y: number];

export const stage = (page: Page): Locator => page.getByRole('application', { name: 'Map', exact: true });

/** Real pointer input, addressed by tile. Valid until the view or the layout changes. */
export async function lookAt(page: Page, [centerX, centerY]: Tile, zoom = 1) {
  const camera = { centerX: centerX * 32, centerY: centerY * 32, zoom };
  await page.evaluate((view) => window.teesmith.setView(view), camera);
  const box = (await stage(page).boundingBox())!;
  const projection = new Projection(visibleWorldRect(camera, box), box);
  const at = ([x, y]: Tile): [number, number] => {
    const screen = projection.toScreen({ x: x * 32 + 16, y: y * 32 + 16 });
    expect(
      screen.x > 0 && screen.y > 0 && screen.x < box.width && screen.y < box.height,
      `tile ${x}, ${y} is in view`,
    ).toBe(true);
    return [box.x + screen.x, box.y + screen.y];
  };
  const drag = async (path: Tile[], holding?: string) => {
    await page.mouse.move(...at(path[0]));
    if (holding) await page.keyboard.down(holding);
    await page.mouse.down();
    for (const tile of path.slice(1)) await page.mouse.move(...at(tile));
    await page.mouse.up();
    if (holding) await page.keyboard.up(holding);
  };
  return {
    at,
    drag,
    hover: (tile: Tile) => page.mouse.move(...at(tile)),
    click: (tile: Tile, holding?: string) => drag([tile], holding),
    rightClick: (tile: Tile) => page.mouse.click(...at(tile), { button: 'right' }),
  };
}

/** Replaces a field's text, in any browser. */
export function fillField(field: Locator, text: string): Promise<void> {
  return isFirefox() ? fillByKeys(field, text) : field.fill(text);
}

export async function usePhysicsLayer(page: Page, name: string): Promise<void> {
  await page.getByRole('group', { name: 'Physics layers' }).getByRole('button', { name }).click();
}

/** Picks a tile from the picker's list, searching for it where the layer has many. */
export async function pickByName(page: Page, name: string): Promise<void> {
  await page.getByRole('group', { name: 'Brush slots' }).waitFor();
  const search = page.getByRole('searchbox', { name: 'Find a tile' });
  if (await search.isVisible()) await fillField(search, name);
  await page.getByRole('listbox', { name: 'Tiles' }).getByRole('option', { name, exact: true }).click();
}

export async function pickById(page: Page, id: number): Promise<void> {
  const tileset = page.getByRole('application', { name: 'Tileset' }).first();
  const { width } = (await tileset.boundingBox())!;
  await tileset.click({
    position: { x: (((id % 16) + 0.5) * width) / 16, y: (((id >> 4) + 0.5) * width) / 16 },
  });
}

export async function typeInto(page: Page, label: string, value: string | number): Promise<void> {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await fillField(field, String(value));
  await field.press('Enter');
}

/** Opens a menu and chooses an item, through a submenu if three names are given. */
export async function chooseMenu(page: Page, menu: string, ...items: string[]): Promise<void> {
  await page.getByRole('navigation', { name: 'Menus' }).getByRole('button', { name: menu }).click();
  for (const name of items) await page.getByRole('menuitem', { name }).first().click();
  await expect(page.getByRole('menu')).toHaveCount(0);
}

/** Every cell that differs, as `kind x,y` with the new cell's non-zero fields. Layers pair by position. */
export function changedCells(before: MapContent, after: MapContent): Record<string, Record<string, number>> {
  const changes: Record<string, Record<string, number>> = {};
  const oldLayers = layersInOrder(before);
  const isOld = (kind: string) =>
    kind === 'design' || oldLayers.some((old) => old.type === 'tiles' && old.kind === kind);
  let position = 0;
  for (const layer of layersInOrder(after)) {
    const old = layer.type !== 'tiles' || isOld(layer.kind) ? oldLayers[position++] : undefined;
    const grid = after.grids.get(layer.id);
    if (!grid) continue;
    const oldGrid = (old && before.grids.get(old.id)) ?? { ...grid, rows: [] };
    const only = (version: typeof grid) => ({ ...after, grids: new Map([[layer.id, version]]) });
    for (const { chunkX, chunkY } of changeBetween(only(oldGrid), only(grid)).grids[0]?.chunks ?? []) {
      for (let index = 0; index < CHUNK_TILES ** 2; index++) {
        const [x, y] = [
          chunkX * CHUNK_TILES + (index % CHUNK_TILES),
          chunkY * CHUNK_TILES + Math.floor(index / CHUNK_TILES),
        ];
        const cell = cellAt(grid, x, y);
        if (JSON.stringify(cell) === JSON.stringify(cellAt(oldGrid, x, y))) continue;
        changes[`${grid.kind} ${x},${y}`] = Object.fromEntries(
          Object.entries(cell).filter(([, value]) => value !== 0),
        );
      }
    }
  }
  return changes;
}
