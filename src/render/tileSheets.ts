import { SHEET_COLUMNS, SHEET_TILES } from '../model/pixels.ts';
import type { Dialect, MapImage, PhysicsKind } from '../model/records.ts';
import type { EntitySheet } from '../model/scene.ts';
import { embeddedImage, findArt } from './imageOrigin.ts';
import {
  PHYSICS_TILE_PIXELS,
  bitmapOf,
  loadPhysicsArt,
  paintPhysicsTile,
  softwareCanvas,
} from './physicsTiles.ts';
import type { RenderServices } from './services.ts';

const WITHOUT_ART = {};
const physicsSheets = new WeakMap<object, Map<PhysicsKind, OffscreenCanvas>>();
const embeddedPictures = new WeakMap<MapImage, Promise<ImageBitmap | null>>();

/** The 16×16 tiles of a physics layer as the map shows them. The result is shared: do not draw on it. */
export async function physicsSheet(
  services: RenderServices,
  kind: PhysicsKind,
  sheet: EntitySheet,
): Promise<OffscreenCanvas> {
  const art = await loadPhysicsArt(services, sheet);
  const byKind = physicsSheets.get(art.sheet ?? WITHOUT_ART) ?? new Map<PhysicsKind, OffscreenCanvas>();
  physicsSheets.set(art.sheet ?? WITHOUT_ART, byKind);
  const known = byKind.get(kind);
  if (known) return known;
  const context = softwareCanvas(SHEET_COLUMNS * PHYSICS_TILE_PIXELS, SHEET_COLUMNS * PHYSICS_TILE_PIXELS);
  for (let id = 1; id < SHEET_TILES; id++) {
    const [column, row] = [id % SHEET_COLUMNS, Math.floor(id / SHEET_COLUMNS)];
    context.drawImage(
      paintPhysicsTile(art, kind, id).canvas,
      column * PHYSICS_TILE_PIXELS,
      row * PHYSICS_TILE_PIXELS,
    );
  }
  byKind.set(kind, context.canvas);
  return context.canvas;
}

/**
 * An image for display only: the colours under transparent pixels are lost, and a large one is reduced. Null if
 * it is missing or damaged. The result is shared: do not close it.
 */
export async function imagePicture(
  services: RenderServices,
  image: MapImage,
  dialect: Dialect,
): Promise<ImageBitmap | null> {
  if (image.external) {
    const file = await findArt(services, image.name, dialect);
    return file && bitmapOf(file);
  }
  let picture = embeddedPictures.get(image);
  if (!picture) {
    const encoded = embeddedImage(image);
    picture = encoded ? services.decodePicture(encoded).catch(() => null) : Promise.resolve(null);
    embeddedPictures.set(image, picture);
  }
  return picture;
}
