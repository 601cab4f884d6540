import { utf8Length } from '../../model/bytes.ts';
import { contributions } from '../shell/contributions.ts';
import type { MapTab } from '../tabs/tabs.ts';

/** One kind of thing that can be cut, copied and pasted. */
export interface ClipboardKind {
  /** Written into the clipboard, so it must never change. */
  readonly name: string;
  canCopy(tab: MapTab): boolean;
  /** Plain data for JSON. */
  copy(tab: MapTab): unknown;
  /** Removes what was copied, as one undo step. */
  cut(): void;
  /** The data comes from outside and must be checked. */
  paste(data: unknown): void;
}

export const clipboardKinds = contributions<ClipboardKind>();

/** Version 2 added to version 1 where layers came from, their images, sound sources, and the settings of numbers. */
export const FORMAT_VERSION = 2;

export const UNREADABLE_CLIPBOARD = 'What is on the clipboard is damaged. Copy it again.';

export function unreadable(): never {
  throw new Error(UNREADABLE_CLIPBOARD);
}

export const int32 = (value: unknown): number => checkedInteger(value, -(2 ** 31), 2 ** 31 - 1);

/** A byte that was not UTF-8 in the file reads as a character of three, so a stored name can be that much longer. */
export function checkedName(value: unknown, maxBytes: number): string {
  return typeof value === 'string' && !value.includes('\0') && utf8Length(value) <= 3 * maxBytes
    ? value
    : unreadable();
}

export function checkedInteger(value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(UNREADABLE_CLIPBOARD);
}

export function checkedList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new Error(UNREADABLE_CLIPBOARD);
}

export function checkedFields(value: unknown): Record<string, unknown> {
  if (typeof value === 'object' && value !== null) return value as Record<string, unknown>;
  throw new Error(UNREADABLE_CLIPBOARD);
}
