import type { Ref } from '../model/ids.ts';
import { NONE } from './format.ts';

/** Ids of records read from a file give their position, which leads the writer back to their items. */
export function idAtPosition<Prefix extends string>(prefix: Prefix, position: number): `${Prefix}:${string}` {
  return `${prefix}:${position}`;
}

/** Undefined for a record that is new. `layer:7.2` is layer 7 where group 2 holds it a second time. */
export function positionOfId(id: string): number | undefined {
  const digits = /^[a-z]+:(\d+)(?:\.\d+)?$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function refAt<Id extends string>(ids: readonly Id[], index: number): Ref<Id> {
  return index === NONE ? null : (ids[index] ?? { unresolvedIndex: index });
}

export type IndexOfRef<Id extends string> = (ref: Ref<Id>) => number;

export function indexerOf<Id extends string>(ids: readonly Id[]): IndexOfRef<Id> {
  const indices = new Map(ids.map((id, index) => [id, index]));
  return (ref) => {
    if (ref === null) return NONE;
    return typeof ref === 'string'
      ? (indices.get(ref) ?? NONE)
      : stillDangling(ref.unresolvedIndex, ids.length);
  };
}

/** An index that pointed at nothing must not come to point at something that was added. */
export function stillDangling(index: number, count: number): number {
  return index < 0 ? index : Math.max(index, count);
}
