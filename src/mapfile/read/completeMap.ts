import type { MapContent, MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import type { MapWarning } from '../problems.ts';
import { decodeQuads } from '../quadRecords.ts';
import type { MapIndex } from './indexMap.ts';
import { warningAbout } from './reading.ts';

export interface OpenedMap {
  readonly map: MapDocument;
  readonly warnings: MapWarning[];
}

export interface GridRead {
  readonly grid: TileGrid;
  readonly intact: boolean;
}

/** The map with its quads, and with every grid still empty. */
export function structureOf({ content, quadInts }: MapIndex): MapContent {
  const layers = new Map(content.layers);
  for (const [id, ints] of quadInts) {
    const layer = layers.get(id);
    if (layer?.type === 'quads')
      layers.set(id, { ...layer, quads: decodeQuads(ints, content.header.envelopeIds) });
  }
  return { ...content, layers };
}

const DAMAGED_TILES = 'has missing or damaged tile data. What could be read is shown.';

/** Kept for `lossesOnSaving`, which could otherwise find them only by inflating every layer again. */
export const warningsOfFile = new WeakMap<Uint8Array, readonly MapWarning[]>();

export function completeMap(
  index: MapIndex,
  structure: MapContent,
  reads: ReadonlyMap<LayerId, GridRead>,
): OpenedMap {
  const grids = new Map(structure.grids);
  const warnings = [...index.warnings];
  for (const { layerId, subject } of index.tiles) {
    const read = reads.get(layerId);
    if (read) grids.set(layerId, read.grid);
    if (!read?.intact) warnings.push(warningAbout(subject, 'bad-block', DAMAGED_TILES));
  }
  warningsOfFile.set(index.bytes, warnings);
  const content = { ...structure, grids };
  return { map: { ...content, source: { bytes: index.bytes, content } }, warnings };
}
