import { packBytes, unpackBytes } from '../mapfile/index.ts';
import { isAllZero } from '../model/bytes.ts';
import { gridOf, type MapDocument } from '../model/document.ts';
import type { ImageId } from '../model/ids.ts';
import { forEachTile } from '../model/tileGrid.ts';
import { counted } from '../model/words.ts';
import { type Step } from './step.ts';

export const TILESET_SIDE_TILES = 16;

/** Null if quads use the image, since they may show any part of it. */
function usedTileIds(map: MapDocument, imageId: ImageId): Set<number> | null {
  const ids = new Set<number>();
  for (const layer of map.layers.values()) {
    if (layer.type === 'quads' && layer.image === imageId && layer.quads.length > 0) return null;
    if (layer.type === 'tiles' && layer.image === imageId)
      forEachTile(gridOf(map, layer.id), ({ id }) => ids.add(id));
  }
  return ids;
}

/** Tells whether any pixel changed. Used tiles keep even the colours under transparent pixels, which filtering shows. */
function clearOtherTiles(rgba: Uint8Array, width: number, height: number, used: Set<number>): boolean {
  const spanBytes = (4 * width) / TILESET_SIDE_TILES;
  let changed = false;
  for (let y = 0; y < height; y++) {
    const firstId = Math.floor((y * TILESET_SIDE_TILES) / height) * TILESET_SIDE_TILES;
    for (let column = 0; column < TILESET_SIDE_TILES; column++) {
      if (used.has(firstId + column)) continue;
      const start = 4 * width * y + column * spanBytes;
      const span = rgba.subarray(start, start + spanBytes);
      changed ||= !isAllZero(span);
      span.fill(0);
    }
  }
  return changed;
}

export const clearTilesets: Step = (map, changes) => {
  const images = new Map(map.images);
  let clearedCount = 0;
  for (const image of map.images.values()) {
    const { id, width, height, pixels } = image;
    if (
      width <= 0 ||
      height <= 0 ||
      image.external ||
      image.format !== 'rgba' ||
      pixels?.size !== 4 * width * height
    )
      continue;
    // The game resamples other sizes, which mixes neighbouring tiles.
    if (width % TILESET_SIDE_TILES !== 0 || height % TILESET_SIDE_TILES !== 0) continue;
    const used = usedTileIds(map, id);
    if (!used) continue;
    const rgba = unpackBytes(pixels);
    if (!clearOtherTiles(rgba, width, height, used)) continue;
    images.set(id, { ...image, pixels: packBytes(rgba) });
    clearedCount++;
  }
  if (clearedCount > 0) changes.push(`Cleared the unused tiles of ${counted(clearedCount, 'tileset')}.`);
  return { ...map, images };
};
