import { contributions } from '../shell/contributions.ts';
import type { MapTab } from '../tabs/tabs.ts';

export interface IncomingFile {
  readonly file: File;
  /** Its path within a dropped folder, or else its name. */
  readonly path: string;
  /** Where the browser gives one, it lets Save write back to the file. */
  readonly handle?: FileSystemFileHandle;
}

/** Handles one kind of dropped, picked or pasted file. A file that none accepts is opened as a map. */
export interface FileTaker {
  /** `tab` is the map that the file was given to, which may no longer be the active one. */
  accepts(incoming: IncomingFile, tab: MapTab | null): boolean;
  take(incoming: IncomingFile, tab: MapTab | null): Promise<unknown>;
}

/** The first that accepts a file takes it. */
export const fileTakers = contributions<FileTaker>();
