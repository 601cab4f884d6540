import { messageOf } from '../../editor/shell/notices.ts';
import { isJsonObject, parseJsonFile } from '../../model/json.ts';
import { NOTE_LIMITS, checkNote, type Note } from './note.ts';

export const NOTE_FILE_FORMAT = 'teesmith-notes';
const VERSION = 1;

export interface NoteFile {
  readonly mapName?: string;
  readonly notes: readonly Note[];
  /** Why each note that is not among them was left out. */
  readonly faults: readonly string[];
}

/** A note on each line, so that two files can be compared. */
export function noteFileText(mapName: string, notes: readonly Note[]): string {
  const head = JSON.stringify({ format: NOTE_FILE_FORMAT, version: VERSION, map: mapName }).slice(0, -1);
  return `${head},"notes":[\n${notes.map((note) => JSON.stringify(note)).join(',\n')}\n]}\n`;
}

/** Throws with the cause if the file as a whole is unusable. */
export function readNoteFile(text: string): NoteFile {
  const file = parseJsonFile(text, 'Notes are');
  const { format, version, map, notes: listed } = isJsonObject(file) ? file : {};
  if (format !== NOTE_FILE_FORMAT) throw new Error(`A file of notes has the format "${NOTE_FILE_FORMAT}".`);
  if (typeof version === 'number' && version > VERSION)
    throw new Error(`It has version ${version}, from a newer Teesmith. This one reads version ${VERSION}.`);
  if (version !== VERSION) throw new Error(`Its version must be the number ${VERSION}.`);
  if (!Array.isArray(listed) || listed.length > NOTE_LIMITS.notes)
    throw new Error(`Its notes must be a list of ${NOTE_LIMITS.notes} at most.`);
  const notes = new Map<string, Note>();
  const faults: string[] = [];
  listed.forEach((value, index) => {
    try {
      const note = checkNote(value);
      if (notes.has(note.id)) throw new Error('An earlier note has the same id.');
      notes.set(note.id, note);
    } catch (error) {
      faults.push(`Note ${index + 1}: ${messageOf(error)}`);
    }
  });
  return {
    mapName: typeof map === 'string' ? map.slice(0, 200) : undefined,
    notes: [...notes.values()],
    faults,
  };
}
