import { fileServices } from '../editor/files/fileServices.ts';
import { readMap, writeMap } from '../mapfile/index.ts';

/** A file on disk, with a handle to it. */
export function fakeDiskFile(name: string, bytes: Uint8Array) {
  let writeCount = 0;
  const handle = {
    name,
    file: new File([bytes], name, { lastModified: 0 }),
    put: (written: Uint8Array) => (handle.file = new File([written], name, { lastModified: ++writeCount })),
    getFile: async () => handle.file,
    isSameEntry: async (other: unknown) => other === handle,
  };
  return handle;
}

/** Files without a browser. A test can change what it returns: the permission, and what a write waits for. */
export function provideFakeFiles() {
  const files = { mayWrite: true, writing: Promise.resolve() as Promise<unknown>, downloads: [] as string[] };
  fileServices.provide({
    mayWrite: async () => files.mayWrite,
    writeWhole: async (handle, bytes) => handle.put(bytes),
    lossesOnSaving: async () => [],
    verifyMap: async () => null,
    download: (_, name) => files.downloads.push(name),
    async readMap(file) {
      const { map, warnings } = readMap(new Uint8Array(await file.arrayBuffer()));
      return { map, warnings: warnings.map(({ message }) => message) };
    },
    writeMap: (map) => files.writing.then(() => writeMap(map)),
    whenFeaturesStarted: async () => undefined,
    whenDrawn: async () => undefined,
  });
  return files;
}
