import { cameraStore, screenStore } from '../../editor/view/camera.ts';
import { resolve } from '../../model/ids.ts';
import { clamp } from '../../model/numbers.ts';
import { SHEET_COLUMNS, SHEET_TILES, type Pixels } from '../../model/pixels.ts';
import type { Point, Rgba } from '../../model/records.ts';
import { rectOfTile } from '../../model/region.ts';
import { pickToPaint } from '../tiles/picking.ts';
import { imageServices } from './imageServices.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { notify } from '../../editor/shell/notices.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { clockTimeMs } from '../../editor/view/clock.ts';
import { sceneOptions } from '../../editor/view/scene.ts';
import { pictureServices } from '../../editor/view/stage.ts';
import { colorHex, rememberColor } from '../../editor/shell/pickedColors.ts';

function colorAt({ width, height, rgba }: Pixels, x: number, y: number): Rgba {
  const within = (value: number, size: number): number => clamp(Math.floor(value), 0, size - 1);
  const [r, g, b, a] = rgba.subarray((within(y, height) * width + within(x, width)) * 4);
  return { r, g, b, a };
}

/** The column and row of a tile that is this one colour all over, as those of tile art are. */
function plainTileOf(sheet: Pixels, color: Rgba): Point | null {
  const [width, height] = [sheet.width / SHEET_COLUMNS, sheet.height / SHEET_COLUMNS];
  for (let id = 1; id < SHEET_TILES; id++) {
    const tile = { x: id % SHEET_COLUMNS, y: Math.floor(id / SHEET_COLUMNS) };
    let plain = true;
    for (let at = 0; plain && at < width * height; at++) {
      const { r, g, b, a } = colorAt(sheet, tile.x * width + (at % width), tile.y * height + at / width);
      plain = r === color.r && g === color.g && b === color.b && a === color.a;
    }
    if (plain) return tile;
  }
  return null;
}

export async function pickColorAt(screen: Point, tab: MapTab): Promise<void> {
  const images = imageServices.get();
  // Parallax depends on the whole view, so the whole view is drawn.
  const view = { ...cameraStore.getState().camera, ...screenStore.getState(), timeMs: clockTimeMs() };
  const design = { ...sceneOptions(tab), designAlpha: 1, physicsAlpha: 0, showPickups: false };
  const png = await pictureServices.get().snapshot(tab.map, view, design);
  const color = {
    ...colorAt(await images.readPng(png, view.width * view.height), screen.x, screen.y),
    a: 255,
  };
  rememberColor(color);
  const layer = activeTileLayer(tab);
  const image = layer?.kind === 'design' ? resolve(tab.map.images, layer.image) : undefined;
  const sheet = image && (await images.embeddedPixels(image));
  const tile = sheet && activeTileLayer(activeTab()) === layer && plainTileOf(sheet, color);
  if (tile) pickToPaint('design', rectOfTile(tile));
  const use = tile ? 'Its tile is now the brush.' : 'Every colour picker now offers it.';
  notify('info', `Picked ${colorHex(color).slice(0, 7)}. ${use}`, { key: 'pipette' });
}
