import { openDB, type IDBPDatabase } from 'idb';

const DATABASE_NAME = 'teesmith-art';
const DATABASE_VERSION = 1;
const STORE = 'files';

async function inDatabase<Result>(act: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE_NAME, DATABASE_VERSION, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE),
  });
  return act(database).finally(() => database.close());
}

/** Keeps a person's own art file for later visits, under its path in the game's data folder. */
export async function keepOwnArt(path: string, file: Blob): Promise<void> {
  // A stored `File` can remain a reference to the disk, which breaks when the file there changes.
  const bytes = await file.arrayBuffer();
  await inDatabase((database) => database.put(STORE, bytes, path));
}

/** Null also where storage is forbidden. */
export async function ownArt(path: string): Promise<Blob | null> {
  const bytes: unknown = await inDatabase((database) => database.get(STORE, path)).catch(() => null);
  return bytes instanceof ArrayBuffer ? new Blob([bytes]) : null;
}
