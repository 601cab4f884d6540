import { cached } from '../../model/cached.ts';
import { ORIENTATION_FLAGS } from '../../model/cells.ts';
import type { Point } from '../../model/records.ts';
import type { Condition, Rule, RuleRun } from './rules.ts';

/** All that a condition can see of a cell, as one small number. */
export const cellKey = (id: number, flags: number): number => ((id + 1) << 4) | (flags & ORIENTATION_FLAGS);
export const idOfKey = (key: number): number => (key >> 4) - 1;
export const isEmptyKey = (key: number): boolean => idOfKey(key) === 0;
export const OUTSIDE_KEY = cellKey(-1, 0);
export const EMPTY_KEY = cellKey(0, 0);
const KEY_COUNT = cellKey(256, 0);

export interface CompiledRule extends Rule {
  /** For each condition: which of the run's offsets it reads, and a 1 at each key for which it holds. */
  readonly slots: Int32Array;
  readonly tables: readonly Uint8Array[];
}

export interface CompiledRun {
  /** The first is the cell itself. */
  readonly offsets: readonly Point[];
  readonly rules: readonly CompiledRule[];
  /** How many tiles away the run looks. */
  readonly reach: Point;
  readonly fillsEmptyCells: boolean;
  /** Whether a rule can match with nothing at all around. */
  readonly fillsOpenSpace: boolean;
}

function truthTable({ negated, patterns }: Condition): Uint8Array {
  const table = new Uint8Array(KEY_COUNT).fill(negated ? 1 : 0);
  for (const { id, flags } of patterns) {
    if (id < -1 || id > 255) continue;
    const first = cellKey(id, flags ?? 0);
    table.fill(negated ? 0 : 1, first, first + (flags === null ? 16 : 1));
  }
  return table;
}

function compile(run: RuleRun): CompiledRun {
  const offsets = [{ x: 0, y: 0 }];
  const slotOf = ({ dx, dy }: Condition): number => {
    const slot = offsets.findIndex(({ x, y }) => x === dx && y === dy);
    return slot < 0 ? offsets.push({ x: dx, y: dy }) - 1 : slot;
  };
  const tables = new Map<string, Uint8Array>();
  const tableOf = (condition: Condition): Uint8Array => {
    const signature = JSON.stringify([condition.negated, condition.patterns]);
    const table = tables.get(signature) ?? truthTable(condition);
    tables.set(signature, table);
    return table;
  };
  const rules = run.rules.map((rule) => ({
    ...rule,
    slots: Int32Array.from(rule.conditions, slotOf),
    tables: rule.conditions.map(tableOf),
  }));
  const farthest = (axis: 'x' | 'y'): number =>
    offsets.reduce((most, offset) => Math.max(most, Math.abs(offset[axis])), 0);
  return {
    offsets,
    rules,
    reach: { x: farthest('x'), y: farthest('y') },
    fillsEmptyCells: rules.some((rule) =>
      rule.tables.every(
        (table, at) => rule.slots[at] > 0 || table.subarray(EMPTY_KEY, EMPTY_KEY + 16).includes(1),
      ),
    ),
    fillsOpenSpace: rules.some((rule) => rule.tables.every((table) => table[EMPTY_KEY])),
  };
}

export const compileRun = cached(compile);
