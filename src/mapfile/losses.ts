import { bytesOf, itemsOfType, readDatafile, type Block, type Datafile } from '../datafile/index.ts';
import { sameBytes } from '../model/bytes.ts';
import { changeBetween, isEmptyChange } from '../model/change.ts';
import type { MapDocument } from '../model/document.ts';
import { ItemType } from './format.ts';
import type { MapWarning } from './problems.ts';
import { warningsOfFile } from './read/completeMap.ts';
import { readMap } from './readMap.ts';
import { planMap, type MapPlan } from './write/planMap.ts';

function hasRecord(map: MapDocument, id: string | undefined): boolean {
  const tables: ReadonlyMap<string, unknown>[] = [map.layers, map.images, map.sounds, map.envelopes];
  return id === undefined || tables.some((table) => table.has(id));
}

function keepsBlock(plan: MapPlan, { bytes }: Block): boolean {
  return plan.blocks.some(
    (planned) =>
      'block' in planned &&
      planned.block.bytes.buffer === bytes.buffer &&
      planned.block.bytes.byteOffset === bytes.byteOffset &&
      planned.block.bytes.length === bytes.length,
  );
}

function keepsPoints(plan: MapPlan, file: Datafile): boolean {
  const [before, after] = [file, { items: plan.items, blocks: [] }].map((side) =>
    bytesOf(itemsOfType(side, ItemType.points).at(0)?.ints ?? new Int32Array(0)),
  );
  return sameBytes(before, after);
}

function consequence(
  { code, recordId, blockIndex = -1 }: MapWarning,
  plan: MapPlan,
  file: Datafile,
): string | null {
  if (code === 'stray-data') return 'Saving leaves that data out.';
  if (recordId?.startsWith('envelope:'))
    return keepsPoints(plan, file) ? null : 'Saving leaves out the points that no envelope holds.';
  const block: Block | undefined = code === 'bad-block' ? file.blocks[blockIndex] : undefined;
  const isLost = block && block.bytes.length > 0 && !keepsBlock(plan, block);
  return isLost ? 'Saving replaces the stored data with what the editor shows.' : null;
}

/**
 * The damaged parts of a map's file that saving would leave out, in sentences. Empty when all is kept.
 * A record that the person deleted does not count. Inflates no tiles or pixels for a map that was opened.
 */
export function lossesOnSaving(map: MapDocument): string[] {
  const { source } = map;
  if (!source) return [];
  const warnings = warningsOfFile.get(source.bytes) ?? readMap(source.bytes).warnings;
  warningsOfFile.set(source.bytes, warnings);
  if (warnings.length === 0 || isEmptyChange(changeBetween(source.content, map))) return [];
  const [plan, file] = [planMap(map, true), readDatafile(source.bytes)];
  return warnings.flatMap((warning) => {
    const loss = hasRecord(map, warning.recordId) && consequence(warning, plan, file);
    return loss ? [`${warning.message} ${loss}`] : [];
  });
}
