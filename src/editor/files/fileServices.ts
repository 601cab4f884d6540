import type { MapDocument } from '../../model/document.ts';
import { serviceSlot } from '../shell/serviceSlot.ts';
import type { TaskControls } from '../shell/tasks.ts';

export interface FileServices {
  /** Resolves with no files if the person cancels. */
  pickFiles(accept: string, multiple?: boolean): Promise<File[]>;
  /** Both give null where the browser has no such picker, and reject with an `AbortError` on cancel. */
  pickHandlesToOpen(extensions: string[]): Promise<FileSystemFileHandle[] | null>;
  pickHandleToSave(suggestedName: string): Promise<FileSystemFileHandle | null>;
  /** May ask the person. */
  mayWrite(handle: FileSystemFileHandle): Promise<boolean>;
  /** Replaces the file whole or not at all, and reads it back. */
  writeWhole(handle: FileSystemFileHandle, bytes: Uint8Array<ArrayBuffer>): Promise<File>;
  /** What of a damaged file a save would leave out. */
  lossesOnSaving(map: MapDocument): Promise<string[]>;
  /** Names the first part of the map that the bytes do not hold, or gives null. */
  verifyMap(map: MapDocument, bytes: Uint8Array): Promise<string | null>;
  download(content: Blob, name: string): void;
  readMap(file: Blob, controls: TaskControls): Promise<{ map: MapDocument; warnings: string[] }>;
  writeMap(map: MapDocument, controls: TaskControls): Promise<Uint8Array<ArrayBuffer>>;
  /** The start screen comes without the features, which follow it. */
  whenFeaturesStarted(): Promise<unknown>;
  /** Resolves once the editor is on screen and shows the current state. Rejects if drawing that fails. */
  whenDrawn(): Promise<void>;
}

export const fileServices = serviceSlot<FileServices>('file');
