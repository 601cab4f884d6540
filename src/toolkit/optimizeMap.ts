import { isIntact, readDatafile } from '../datafile/index.ts';
import { readMap, writeMap, type MapWarningCode } from '../mapfile/index.ts';
import type { MapDocument } from '../model/document.ts';
import { clearTilesets } from './clearTilesets.ts';
import { pruneAssets } from './pruneAssets.ts';
import { recompress } from './recompress.ts';
import { trimLayers } from './trimLayers.ts';

export interface OptimizedMap {
  /** Never longer than the input. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** What was done, in sentences. */
  readonly changes: readonly string[];
}

const CONTAINER_DAMAGE: readonly MapWarningCode[] = ['cut-short', 'stray-data', 'line-ends'];
const HARMLESS: readonly MapWarningCode[] = ['bad-reference', 'unknown-layer'];
const REWRITING_SHARE = 0.2;

function rewrite(map: MapDocument, changes: string[]): Uint8Array | null {
  // A layer that we cannot read may use any asset, by its position.
  const hasUnknownLayer = [...map.layers.values()].some((layer) => layer.type === 'unknown');
  const steps = hasUnknownLayer ? [trimLayers] : [pruneAssets, trimLayers, clearTilesets];
  const bytes = writeMap(steps.reduce((current, step) => step(current, changes), map));
  // An unused envelope can be all that marks a map as 0.7, and the dialect chooses the external art.
  return map.header.dialect === '0.7' && readMap(bytes).map.header.dialect !== '0.7' ? null : bytes;
}

/** A smaller file that looks, sounds and plays the same. Throws a `MapFileError` if `bytes` is no map. */
export function optimizeMap(
  bytes: Uint8Array,
  onProgress: (fraction: number) => void = () => {},
): OptimizedMap {
  const { map, warnings } = readMap(bytes);
  const unchanged = (reason: string): OptimizedMap => ({ bytes: new Uint8Array(bytes), changes: [reason] });
  const { damage } = readDatafile(bytes);
  if (
    damage.mendedItemTable ||
    damage.lostBlocks > 0 ||
    warnings.some(({ code }) => CONTAINER_DAMAGE.includes(code))
  )
    return unchanged('The file is damaged, so it is left as it is. Repair it first.');

  const assetData = [
    ...[...map.images.values()].map(({ pixels }) => pixels),
    ...[...map.sounds.values()].map(({ data }) => data),
  ];
  const isSound =
    warnings.every(({ code }) => HARMLESS.includes(code)) &&
    assetData.every((data) => !data?.size || isIntact(data));
  const changes: string[] = [];
  const rewritten = isSound ? rewrite(map, changes) : null;
  const result = recompress(rewritten ?? bytes, (fraction) =>
    onProgress(REWRITING_SHARE + (1 - REWRITING_SHARE) * fraction),
  );
  if (result.length >= bytes.length) return unchanged('The file cannot be made smaller.');
  const last = isSound
    ? 'Recompressed the data.'
    : 'Only recompressed the data, since parts of the map are damaged.';
  return { bytes: result, changes: [...(rewritten ? changes : []), last] };
}
