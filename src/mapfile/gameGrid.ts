import { physicsGrid } from '../model/document.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import { MapFileError } from './problems.ts';
import { readMap } from './readMap.ts';

/** The game layer of a map file. Undefined if there is none, or the file cannot be read. */
export function readGameGrid(bytes: Uint8Array): TileGrid | undefined {
  try {
    return physicsGrid(readMap(bytes).map, 'game');
  } catch (error) {
    if (error instanceof MapFileError) return undefined;
    throw error;
  }
}
