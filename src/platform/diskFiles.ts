import { sameBytes } from '../model/bytes.ts';

interface PickerOptions {
  readonly types: readonly { readonly description: string; readonly accept: Record<string, string[]> }[];
  readonly multiple?: boolean;
  readonly suggestedName?: string;
}

/** The parts of the File System Access API that only Chromium has, and TypeScript so leaves out. */
declare global {
  interface Window {
    showOpenFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle[]>;
    showSaveFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle>;
    launchQueue?: {
      setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
    };
  }
  interface FileSystemHandle {
    queryPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

/** No person cancels a dialog this fast, so a quicker refusal is the browser's own. */
const QUICKEST_CANCEL_MS = 150;

const typesOf = (description: string, extensions: string[]): PickerOptions['types'] => [
  { description, accept: { 'application/x-teeworlds-map': extensions } },
];

/** Null where the browser has no such picker or will not show it. Rejects with an `AbortError` on cancel. */
async function tryPicker<Picked>(show: () => Promise<Picked> | undefined): Promise<Picked | null> {
  const startMs = performance.now();
  try {
    return (await show()) ?? null;
  } catch (error) {
    if (
      error instanceof Error &&
      error.name === 'AbortError' &&
      performance.now() - startMs > QUICKEST_CANCEL_MS
    )
      throw error;
    return null;
  }
}

export function pickHandlesToOpen(extensions: string[]): Promise<FileSystemFileHandle[] | null> {
  return tryPicker(() =>
    window.showOpenFilePicker?.({ types: typesOf('Teeworlds and DDNet files', extensions), multiple: true }),
  );
}

export function pickHandleToSave(suggestedName: string): Promise<FileSystemFileHandle | null> {
  return tryPicker(() => window.showSaveFilePicker?.({ types: typesOf('Map', ['.map']), suggestedName }));
}

export async function mayWrite(handle: FileSystemFileHandle): Promise<boolean> {
  // In a browser driven by a script nobody answers the prompt, and the save would wait for ever.
  const method = navigator.webdriver ? 'queryPermission' : 'requestPermission';
  return (await handle[method]?.({ mode: 'readwrite' }).catch(() => 'denied')) === 'granted';
}

/** The browser writes to a temporary file and swaps it in on closing, so a failure leaves the old file whole. */
export async function writeWhole(
  handle: FileSystemFileHandle,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<File> {
  const stream = await handle.createWritable();
  try {
    await stream.write(bytes);
    await stream.close();
  } catch (error) {
    await stream.abort().catch(() => undefined);
    throw error;
  }
  const file = await handle.getFile();
  if (!sameBytes(new Uint8Array(await file.arrayBuffer()), bytes))
    throw new Error('The file on disk is not what was written.');
  return file;
}
