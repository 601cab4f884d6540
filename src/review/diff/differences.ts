import { sameValue } from '../../model/equality.ts';
import type { LayerId } from '../../model/ids.ts';
import type { Point } from '../../model/records.ts';
import type { Region } from '../../model/region.ts';
import type { Seams } from './seams.ts';

export type ChangeKind = 'added' | 'removed' | 'changed';
export type Subject = 'info' | 'settings' | 'group' | 'layer' | 'image' | 'envelope' | 'sound' | 'item';

/** A quad or a sound source that differs. */
export interface ShapeChange {
  readonly change: ChangeKind;
  /** Its position in the layer: in the first map if it was removed, else in the second. */
  readonly index: number;
  /** In the world units of the layer's group. */
  readonly outline: readonly Point[];
}

export interface Difference {
  readonly subject: Subject;
  readonly change: ChangeKind;
  readonly name: string;
  /** One phrase for each thing that differs. */
  readonly details: readonly string[];
  /** A layer of the first map if it was removed, else of the second. Cells and shapes lie in it. */
  readonly layerId?: LayerId;
  readonly cells?: Region;
  /** How far the old cells moved. Cells that only moved are not in `cells`. */
  readonly shiftTiles?: Point;
  /** Rows and columns that were inserted or deleted. Cells that these only pushed along are not in `cells`. */
  readonly seams?: Seams;
  readonly shapes?: readonly ShapeChange[];
}

export const CHANGE_SIGNS: Readonly<Record<ChangeKind, string>> = { added: '+', removed: '-', changed: '~' };

function shown(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'object'
    ? `(${Object.values(value).map(shown).join(', ')})`
    : JSON.stringify(value);
}

/** Values by the name that a person knows them by. */
export type Fields = Readonly<Record<string, unknown>>;

export function changedFields(before: Fields, after: Fields): string[] {
  return Object.keys(after)
    .filter((name) => !sameValue(before[name], after[name]))
    .map((name) => `${name} ${shown(before[name])} → ${shown(after[name])}`);
}

/** Nothing when there are no details. */
export function changed(subject: Subject, name: string, details: readonly string[]): Difference[] {
  return details.length > 0 ? [{ subject, change: 'changed', name, details }] : [];
}
