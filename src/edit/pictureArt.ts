import { utf8Length } from '../model/bytes.ts';
import { EMPTY_CELL } from '../model/cells.ts';
import type { LayerId } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import { newGroup, newQuad, newQuadLayer, newTileLayer } from '../model/newRecords.ts';
import { SHEET_COLUMNS, SHEET_TILES, type Pixels } from '../model/pixels.ts';
import { WORLD_PER_TILE, type Point, type Rect, type Rgba } from '../model/records.ts';
import { emptyGrid } from '../model/tileGrid.ts';
import { addImage, freeAssetName, type ImageContent } from './images.ts';
import type { Transaction } from './transaction.ts';

export const MOST_ART_PIXELS = 1024 * 1024;
export const MOST_ART_QUADS = 65_536;
/** Tile 0 is never drawn. */
const COLORS_PER_SHEET = SHEET_TILES - 1;
const SWATCH_PX = 16;
const CLEAR = 0;

export interface NamedPicture extends Pixels {
  readonly name: string;
}

/** One 0xRRGGBBAA a pixel, with every invisible pixel alike. */
function colorsOf({ rgba }: Pixels): Uint32Array {
  const view = new DataView(rgba.buffer, rgba.byteOffset, rgba.length);
  return new Uint32Array(rgba.length / 4).map((_, at) =>
    rgba[at * 4 + 3] === 0 ? CLEAR : view.getUint32(at * 4),
  );
}

function addGroup(edit: Transaction, name: string, layerIds: LayerId[], topLeftWorld: Point): void {
  if (layerIds.length === 0) throw new Error('The picture is wholly transparent.');
  const letters = Array.from(name);
  while (utf8Length(letters.join('')) > GAME_LIMITS.layerNameBytes) letters.pop();
  const offset = { x: 0 - topLeftWorld.x, y: 0 - topLeftWorld.y };
  const group = newGroup({ name: letters.join(''), layerIds, offset });
  edit.put('groups', group);
  edit.updateHeader({ groupIds: [...edit.map.header.groupIds, group.id] });
}

function swatchSheet(colors: readonly number[]): ImageContent {
  const side = SHEET_COLUMNS * SWATCH_PX;
  const bytes = new Uint8Array(side * side * 4);
  const view = new DataView(bytes.buffer);
  for (let at = 0; at < side * side; at++) {
    const tile = Math.floor(at / side / SWATCH_PX) * SHEET_COLUMNS + Math.floor((at % side) / SWATCH_PX);
    view.setUint32(at * 4, colors[tile - 1] ?? CLEAR);
  }
  return {
    width: side,
    height: side,
    format: 'rgba',
    external: false,
    pixels: { bytes, deflated: false, size: bytes.length },
  };
}

/** A group with a tile for each pixel, and a layer and a tileset for each 255 colours. */
export function addTileArt(edit: Transaction, picture: NamedPicture, centerWorld: Point): LayerId[] {
  const { width, height, name } = picture;
  const colors = colorsOf(picture);
  const palette = [...new Set(colors)].filter((color) => color !== CLEAR).sort((a, b) => a - b);
  const sheetCount = Math.ceil(palette.length / COLORS_PER_SHEET);
  if (edit.map.images.size + sheetCount > GAME_LIMITS.images)
    throw new Error(
      `The picture's ${palette.length} colours need ${sheetCount} more images, and the game's limit is ${GAME_LIMITS.images} in all. Reduce its colours.`,
    );
  if (Math.max(width, height) + 2 > GAME_LIMITS.maxLayerTiles)
    throw new Error('The picture is longer than a layer can be.');
  const layerIds = Array.from({ length: sheetCount }, (_, sheet) => {
    const content = swatchSheet(palette.slice(sheet * COLORS_PER_SHEET, (sheet + 1) * COLORS_PER_SHEET));
    const image = addImage(edit, { ...content, name: freeAssetName(name, edit.map.images.values()) });
    const layer = newTileLayer('design', { name: `Colours ${sheet + 1}`, image });
    edit.put('layers', layer);
    // The game repeats a layer's edge tiles outwards, so the art gets an empty rim.
    edit.setGrid(layer.id, emptyGrid('design', width + 2, height + 2));
    return layer.id;
  });
  const places = new Map(palette.map((color, place) => [color, place]));
  colors.forEach((color, at) => {
    const place = places.get(color);
    if (place === undefined) return;
    const cell = { ...EMPTY_CELL, id: (place % COLORS_PER_SHEET) + 1 };
    edit
      .cells(layerIds[Math.floor(place / COLORS_PER_SHEET)])
      .set((at % width) + 1, Math.floor(at / width) + 1, cell);
  });
  const start = (center: number, tiles: number): number =>
    Math.round(center / WORLD_PER_TILE - tiles / 2 - 1) * WORLD_PER_TILE;
  addGroup(edit, name, layerIds, { x: start(centerWorld.x, width), y: start(centerWorld.y, height) });
  return layerIds;
}

/** Covers the visible pixels, each once, with rectangles of one colour. */
export function colorPatches(picture: Pixels): (Rect & { readonly color: Rgba })[] {
  const colors = colorsOf(picture);
  const patches = [];
  for (let at = 0; at < colors.length; at++) {
    const color = colors[at];
    if (color === CLEAR) continue;
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    let [width, height] = [1, 0];
    while (x + width < picture.width && colors[at + width] === color) width++;
    for (let start = at; start < colors.length; start += picture.width, height++) {
      if (colors.subarray(start, start + width).some((other) => other !== color)) break;
      colors.fill(CLEAR, start, start + width);
    }
    patches.push({
      x,
      y,
      width,
      height,
      color: { r: color >>> 24, g: (color >> 16) & 255, b: (color >> 8) & 255, a: color & 255 },
    });
  }
  return patches;
}

/** The file holds a quad's position in 22 bits before the point. */
const LONGEST_SIDE_WORLD = 2 ** 21 - 1;

export function addQuadArt(
  edit: Transaction,
  picture: NamedPicture,
  centerWorld: Point,
  worldPerPixel: number,
): LayerId[] {
  const patches = colorPatches(picture);
  if (patches.length > MOST_ART_QUADS)
    throw new Error(
      `The picture needs ${patches.length} quads, and the limit is ${MOST_ART_QUADS}. Reduce its size or colours.`,
    );
  if (Math.max(picture.width, picture.height) * worldPerPixel > LONGEST_SIDE_WORLD)
    throw new Error('The picture would be longer than a map can hold. Use a smaller pixel size.');
  const quads = patches.map(({ x, y, width, height, color }) =>
    newQuad(
      {
        x: x * worldPerPixel,
        y: y * worldPerPixel,
        width: width * worldPerPixel,
        height: height * worldPerPixel,
      },
      color,
    ),
  );
  const layer = newQuadLayer({ name: 'Quad art', quads });
  edit.put('layers', layer);
  const start = (center: number, pixels: number): number => Math.round(center - (pixels * worldPerPixel) / 2);
  addGroup(edit, picture.name, quads.length > 0 ? [layer.id] : [], {
    x: start(centerWorld.x, picture.width),
    y: start(centerWorld.y, picture.height),
  });
  return [layer.id];
}
