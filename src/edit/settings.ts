import { utf8Length } from '../model/bytes.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import type { Dialect, MapInfo } from '../model/records.ts';
import { storageProblem, withZoneField } from '../model/settings/index.ts';
import type { Transaction } from './transaction.ts';

export function setMapInfo(edit: Transaction, field: keyof MapInfo, text: string): void {
  const maxBytes = GAME_LIMITS[`${field}Bytes`];
  if (text.includes('\0')) throw new Error('The text cannot hold a NUL character.');
  if (utf8Length(text) > maxBytes)
    throw new Error(`Too long: ${utf8Length(text)} bytes, and the map holds ${maxBytes}.`);
  edit.updateHeader({ info: { ...edit.map.header.info, [field]: text } });
}

export function setDialect(edit: Transaction, dialect: Dialect): void {
  edit.updateHeader({ dialect });
}

/** Only new lines must fit, so that one bad line in a file does not block every other edit. */
export function setSettings(edit: Transaction, settings: readonly string[]): void {
  const existing = new Set(edit.map.header.settings);
  for (const line of settings) {
    const problem = existing.has(line) ? null : storageProblem(line);
    if (problem) throw new Error(problem);
  }
  edit.updateHeader({ settings });
}

export function addSettings(edit: Transaction, lines: readonly string[]): void {
  setSettings(edit, [...edit.map.header.settings, ...lines]);
}

/** Puts any number of lines in the place of one. With none it is deleted. */
export function replaceSetting(edit: Transaction, index: number, lines: readonly string[]): void {
  setSettings(
    edit,
    edit.map.header.settings.flatMap((line, at) => (at === index ? lines : [line])),
  );
}

export function moveSetting(edit: Transaction, from: number, to: number): void {
  const settings = [...edit.map.header.settings];
  settings.splice(Math.max(to, 0), 0, ...settings.splice(from, 1));
  setSettings(edit, settings);
}

export function setZoneField(edit: Transaction, zone: number, field: string, value: string | null): void {
  setSettings(edit, withZoneField(edit.map.header.settings, zone, field, value));
}
