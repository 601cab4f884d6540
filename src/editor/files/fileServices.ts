import type { MapDocument } from '../../model/document.ts';
import { serviceSlot } from '../serviceSlot.ts';
import type { TaskControls } from '../tasks.ts';

export interface FileServices {
  /** Resolves with no files if the person cancels. */
  pickFiles(accept: string, multiple?: boolean): Promise<File[]>;
  download(content: Blob, name: string): void;
  readMap(file: Blob, controls: TaskControls): Promise<{ map: MapDocument; warnings: string[] }>;
  writeMap(map: MapDocument, controls: TaskControls): Promise<Uint8Array>;
  /** Resolves once the editor is on screen and shows the current state. */
  whenDrawn(): Promise<void>;
}

export const fileServices = serviceSlot<FileServices>('file');
