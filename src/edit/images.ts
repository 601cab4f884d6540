import { CELL_LAYOUTS, TileFlag } from '../model/cells.ts';
import { isPhysicsLayer, layerOf } from '../model/document.ts';
import { utf8Length } from '../model/bytes.ts';
import { newId, type ImageId, type LayerId } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import type { Dialect, MapImage } from '../model/records.ts';
import { forEachChunk } from '../model/tileGrid.ts';
import type { Transaction } from './transaction.ts';

const IN_EVERY_GAME = `bg_cloud1 bg_cloud2 bg_cloud3 desert_doodads desert_main desert_mountains
  desert_mountains2 desert_sun generic_deathtiles generic_unhookable grass_doodads grass_main
  jungle_background jungle_deathtiles jungle_doodads jungle_main jungle_midground jungle_unhookables
  moon mountains snow stars sun winter_doodads winter_main winter_mountains winter_mountains2
  winter_mountains3`.split(/\s+/);
const IN_07 = [...IN_EVERY_GAME, 'easter', 'generic_lamps', 'generic_shadows', 'light'].sort();

/** The images that every player has, so that a map may name them without holding them. */
export function standardImageNames(dialect: Dialect): readonly string[] {
  return dialect === '0.7' ? IN_07 : IN_EVERY_GAME;
}

export function addImage(transaction: Transaction, image: Omit<MapImage, 'id'>): ImageId {
  const { imageIds } = transaction.map.header;
  if (imageIds.length >= GAME_LIMITS.images)
    throw new Error(`A map holds at most ${GAME_LIMITS.images} images. Remove one first.`);
  if (image.name === '' || utf8Length(image.name) > GAME_LIMITS.assetNameBytes)
    throw new Error(`An image's name must be 1 to ${GAME_LIMITS.assetNameBytes} bytes long.`);
  const id = newId('image');
  transaction.put('images', { ...image, id });
  transaction.updateHeader({ imageIds: [...imageIds, id] });
  return id;
}

/** The flag promises that a tile's pixels hide what is behind, which holds for one tileset only. */
export function clearOpaqueFlags(transaction: Transaction, layerId: LayerId): void {
  const cells = transaction.cells(layerId);
  const { strideBytes, offsets } = CELL_LAYOUTS.design;
  forEachChunk(cells.current, (chunk, chunkX, chunkY) => {
    for (let at = offsets.flags ?? 0; at < chunk.length; at += strideBytes)
      if (chunk[at] & TileFlag.opaque) cells.writableChunk(chunkX, chunkY)[at] &= ~TileFlag.opaque;
  });
}

export function setLayerImage(transaction: Transaction, layerId: LayerId, image: ImageId | null): void {
  const layer = layerOf(transaction.map, layerId);
  if ((layer.type !== 'tiles' && layer.type !== 'quads') || isPhysicsLayer(layer))
    throw new Error('Only design tile layers and quad layers have an image.');
  if (layer.image === image) return;
  if (layer.type === 'quads') return transaction.put('layers', { ...layer, image });
  // The section is a position in the old image's rules.
  const automapper = layer.automapper && { ...layer.automapper, config: -1 };
  transaction.put('layers', { ...layer, image, automapper });
  clearOpaqueFlags(transaction, layerId);
}
