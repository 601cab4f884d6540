import type { MapContent } from '../../model/document.ts';
import { positionOfId } from '../fileIds.ts';
import { subjectOf } from '../read/reading.ts';

type Writable<Table> = Table extends ReadonlyMap<infer Id, infer Value> ? Map<Id, Value> : Table;

/** A map that the steps of a repair change in place, and the sentences that say how. */
export type Repairing = { -readonly [Key in keyof MapContent]: Writable<MapContent[Key]> } & {
  readonly changes: string[];
};

export function note(
  map: Repairing,
  noun: string,
  { id, name }: { id: string; name: string },
  change: string,
): void {
  map.changes.push(`${subjectOf(noun, positionOfId(id) ?? 0, id, name).label}: ${change}.`);
}
