import { CELL_LAYOUTS } from '../../model/cells.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { forEachRun, rectRegion, type Region } from '../../model/region.ts';
import { CHUNK_MASK, CHUNK_SHIFT, gridRect, indexInChunk, type TileGrid } from '../../model/tileGrid.ts';
import {
  EMPTY_KEY,
  OUTSIDE_KEY,
  cellKey,
  compileRun,
  idOfKey,
  isEmptyKey,
  type CompiledRule,
} from './compileRun.ts';
import { HASH_RANGE, cellHash } from './hash.ts';
import type { RuleConfig, RuleRun } from './rules.ts';

export interface PassOptions {
  readonly seed: number;
  /** The game layer, which one run reads in place of the layer. An `onlyId` of 0 keeps every tile. */
  readonly reference?: { readonly grid: TileGrid; readonly onlyId: number };
  readonly onProgress?: (fraction: number) => void;
}

const STRIDE = CELL_LAYOUTS.design.strideBytes;

function keyAt(grid: TileGrid, x: number, y: number, onlyId: number): number {
  const chunk = grid.rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
  if (!chunk) return EMPTY_KEY;
  const at = indexInChunk(x, y) * STRIDE;
  return cellKey(onlyId === 0 || chunk[at] === onlyId ? chunk[at] : 0, chunk[at + 1]);
}

function hasChunkWithin(grid: TileGrid, left: number, top: number, right: number, bottom: number): boolean {
  for (let y = top >> CHUNK_SHIFT; y <= bottom >> CHUNK_SHIFT; y++)
    for (let x = left >> CHUNK_SHIFT; x <= right >> CHUNK_SHIFT; x++) if (grid.rows[y]?.[x]) return true;
  return false;
}

function holds({ slots, tables, modulos }: CompiledRule, keys: Uint16Array, x: number, y: number): boolean {
  for (let at = 0; at < slots.length; at++) if (tables[at][keys[slots[at]]] === 0) return false;
  for (const { modulusX, modulusY, offsetX, offsetY } of modulos)
    if ((x + offsetX) % modulusX === 0 && (y + offsetY) % modulusY === 0) return true;
  return modulos.length === 0;
}

function applyRun(
  grid: TileGrid,
  run: RuleRun,
  runIndex: number,
  { seed, reference, onProgress }: PassOptions,
  area: Region,
): TileGrid {
  const { offsets, rules, reach, fillsEmptyCells, fillsOpenSpace } = compileRun(run);
  const { width, height } = grid;
  const draft = new GridDraft(grid);
  const source = reference?.grid ?? (run.live ? draft.current : grid);
  const onlyId = reference?.onlyId ?? 0;
  const seesOwnWrites = run.live && !reference;
  const keys = new Uint16Array(offsets.length);

  const visitCell = (x: number, y: number): void => {
    keys[0] = keyAt(source, x, y, onlyId);
    const erases = reference !== undefined && isEmptyKey(keys[0]);
    let id = erases ? idOfKey(keyAt(grid, x, y, 0)) : 0;
    if (!fillsEmptyCells && id === 0 && isEmptyKey(keys[0])) return;
    for (let slot = 1; slot < offsets.length; slot++) {
      const nearX = x + offsets[slot].x;
      const nearY = y + offsets[slot].y;
      const isInside = nearX >= 0 && nearY >= 0 && nearX < width && nearY < height;
      keys[slot] = isInside ? keyAt(source, nearX, nearY, onlyId) : OUTSIDE_KEY;
    }
    let flags = -1;
    // The last rule that holds wins. Unless one rule's tile bears on the next, the search can start from there.
    const isInOrder = erases || seesOwnWrites;
    for (let step = 0; step < rules.length && (isInOrder || flags < 0); step++) {
      const index = isInOrder ? step : rules.length - 1 - step;
      const rule = rules[index];
      // Where the reference is empty, DDNet lets each rule clear the cell instead of testing it.
      if (erases && id !== 0) id = 0;
      else if (!holds(rule, keys, x, y)) continue;
      else if (rule.probability < 1 && cellHash(seed, runIndex, index, x, y) >= HASH_RANGE * rule.probability)
        continue;
      else id = rule.id;
      flags = rule.flags;
      if (seesOwnWrites) keys[0] = cellKey(id, flags);
    }
    if (flags < 0) return;
    const at = indexInChunk(x, y) * STRIDE;
    const old = grid.rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
    if ((old?.[at] ?? 0) === id && (old?.[at + 1] ?? 0) === flags) return;
    const chunk = draft.writableChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    chunk[at] = id;
    chunk[at + 1] = flags;
  };

  const canChange = (first: number, last: number, y: number): boolean => {
    if (hasChunkWithin(source, first, y, last, y) || hasChunkWithin(grid, first, y, last, y)) return true;
    if (!fillsEmptyCells) return false;
    const [left, top, right, bottom] = [first - reach.x, y - reach.y, last + reach.x, y + reach.y];
    const seesEdge = left < 0 || top < 0 || right >= width || bottom >= height;
    return fillsOpenSpace || seesEdge || hasChunkWithin(source, left, top, right, bottom);
  };

  forEachRun(area, (y, left, right) => {
    onProgress?.(y / height);
    for (let first = left; first < right; first = (first | CHUNK_MASK) + 1) {
      const last = Math.min(first | CHUNK_MASK, right - 1);
      if (canChange(first, last, y)) for (let x = first; x <= last; x++) visitCell(x, y);
    }
  });
  return draft.finish();
}

/**
 * The first run that can make a tile of what the reference shows. DDNet always takes the first run, so there a
 * section that begins by clearing builds nothing.
 */
function runOfReference({ runs }: RuleConfig, onlyId: number): number {
  const isShown = (key: number): boolean => onlyId === 0 || [-1, 0, onlyId].includes(idOfKey(key));
  const canPlace = ({ id, tables }: CompiledRule): boolean =>
    id !== 0 && tables.every((table) => table.some((isMatch, key) => isMatch && isShown(key)));
  return Math.max(
    0,
    runs.findIndex((run) => compileRun(run).rules.some(canPlace)),
  );
}

/** Every run of a section, over the whole layer or over an area that lies within it. */
export function automapGrid(
  grid: TileGrid,
  config: RuleConfig,
  options: PassOptions,
  area: Region = rectRegion(gridRect(grid)),
): TileGrid {
  const reader = options.reference && runOfReference(config, options.reference.onlyId);
  return config.runs.reduce(
    (current, run, index) =>
      applyRun(
        current,
        run,
        index,
        {
          seed: options.seed,
          reference: index === reader ? options.reference : undefined,
          onProgress: (share) => options.onProgress?.((index + share) / config.runs.length),
        },
        area,
      ),
    grid,
  );
}
