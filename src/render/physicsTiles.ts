import { cached } from '../model/cached.ts';
import { tileInfo } from '../model/catalogue.ts';
import type { PhysicsKind } from '../model/records.ts';
import { sheetPath, type EntitySheet } from '../model/scene.ts';
import { SHEET_COLUMNS } from '../model/pixels.ts';
import { IDLE_SPEEDUP, SPEEDUP_IDS, channelsPerCell } from './chunkEncoding.ts';
import type { RenderServices } from './services.ts';

export const PHYSICS_TILE_PIXELS = 64;
export const LABEL_FONT = 'system-ui, "DejaVu Sans", Arial, sans-serif';

const SIZE = PHYSICS_TILE_PIXELS;
const SWITCH_TIMED_OPEN = 22;
const SWITCH_TIMED_OPEN_PICTURE = 8;
/** These sheets draw their own game type's tiles, which the catalogue does not know. */
const MOD_SHEETS: ReadonlySet<EntitySheet> = new Set(['race', 'fng', 'blockworlds', 'f-ddrace', 'custom']);
/** Without the game's art, the commonest tiles keep their familiar colours. */
const PLAIN_FILLS: Readonly<Record<number, string>> = {
  1: '#8f7f58',
  2: '#c2453ecc',
  3: '#6f7487',
  9: '#000000a0',
};

type Context = OffscreenCanvasRenderingContext2D;

export interface PhysicsArt {
  readonly name: EntitySheet;
  /** Null when the game's art is missing. */
  readonly sheet: ImageBitmap | null;
}

/** Null for a file that is not a picture. */
export const bitmapOf = cached((file: Blob): Promise<ImageBitmap | null> =>
  createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => null),
);

export async function loadPhysicsArt(services: RenderServices, name: EntitySheet): Promise<PhysicsArt> {
  const file = await services.artFile(sheetPath(name));
  return { name, sheet: file && (await bitmapOf(file)) };
}

/** A canvas in main memory, where reading pixels back does not wait for the GPU. */
export function softwareCanvas(width: number, height: number): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no memory left for a picture of this size.');
  return context;
}

/** The game's arrow is black and is lost on freeze, so this one has a light edge. It points right. */
function paintArrow(context: Context, fill: string): void {
  const arrow = new Path2D('M6 23H32V9L60 32 32 55V41H6Z');
  context.fillStyle = fill;
  context.fill(arrow);
  context.lineWidth = 2.5;
  context.strokeStyle = '#fff4d6';
  context.stroke(arrow);
}

function paintLabelled(context: Context, label: string, fill: string, leaveRoomForNumber: boolean): void {
  context.fillStyle = fill;
  context.fillRect(0, 0, SIZE, SIZE);
  context.lineWidth = 2;
  context.strokeStyle = '#ffffff70';
  context.strokeRect(2, 2, SIZE - 4, SIZE - 4);
  const lines = leaveRoomForNumber ? [label] : label.split(' ');
  const fontPixels = leaveRoomForNumber ? 16 : 20;
  context.font = `bold ${fontPixels}px ${LABEL_FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = 3;
  context.strokeStyle = '#000000c0';
  context.fillStyle = '#fff';
  lines.forEach((line, at) => {
    const y = leaveRoomForNumber ? SIZE - 11 : SIZE / 2 + 1 + (at - (lines.length - 1) / 2) * fontPixels;
    context.strokeText(line, SIZE / 2, y, SIZE - 8);
    context.fillText(line, SIZE / 2, y, SIZE - 8);
  });
}

/** False if the sheet's cell is blank. */
function paintFromSheet(context: Context, sheet: ImageBitmap, id: number): boolean {
  const [width, height] = [sheet.width / SHEET_COLUMNS, sheet.height / SHEET_COLUMNS];
  const [x, y] = [(id % SHEET_COLUMNS) * width, Math.floor(id / SHEET_COLUMNS) * height];
  context.drawImage(sheet, x, y, width, height, 0, 0, SIZE, SIZE);
  // The margin is left out because neighbouring pictures spill into it.
  const { data } = context.getImageData(4, 4, SIZE - 8, SIZE - 8);
  for (let at = 3; at < data.length; at += 4) if (data[at] > 8) return true;
  return false;
}

let scratch: Context | undefined;

/** One physics tile as the map shows it. The next call paints over the result. */
export function paintPhysicsTile(art: PhysicsArt, kind: PhysicsKind, picture: number): Context {
  const context = (scratch ??= softwareCanvas(SIZE, SIZE));
  context.clearRect(0, 0, SIZE, SIZE);
  context.lineJoin = 'round';
  if (picture === 0) return context;
  if (picture > IDLE_SPEEDUP) {
    paintLabelled(context, 'No force', '#7a4a12b0', false);
    return context;
  }
  if (kind === 'speedup' && SPEEDUP_IDS.has(picture)) {
    paintArrow(context, picture === 28 ? '#c2570c' : '#0b7a75');
    return context;
  }
  const info = tileInfo(kind, picture);
  const sheetId = kind === 'switch' && picture === SWITCH_TIMED_OPEN ? SWITCH_TIMED_OPEN_PICTURE : picture;
  const onSheet = info !== undefined || (MOD_SHEETS.has(art.name) && channelsPerCell(kind) === 1);
  if (onSheet && art.sheet && paintFromSheet(context, art.sheet, sheetId)) return context;
  const plain = channelsPerCell(kind) === 1 ? PLAIN_FILLS[picture] : undefined;
  const fill = info ? (plain ?? `hsl(${(picture * 137.5) % 360} 50% 38% / 0.8)`) : '#8a2a7ab0';
  paintLabelled(context, info?.label ?? `#${picture}`, fill, kind === 'tele' || kind === 'tune');
  return context;
}
