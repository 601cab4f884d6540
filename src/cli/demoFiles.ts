import { openAsBlob } from 'node:fs';
import { DemoError, isDemo, openDemo, type Demo } from '../replay/demoFile.ts';
import { requireReadableFile } from './files.ts';

async function blobOf(path: string): Promise<Blob> {
  await requireReadableFile(path);
  return openAsBlob(path);
}

export async function isDemoFile(path: string): Promise<boolean> {
  return isDemo(await blobOf(path));
}

/** A fault of the demo, on opening it or later, is reported with its path. */
export async function withDemoFile<Result>(
  path: string,
  read: (demo: Demo) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read(await openDemo(await blobOf(path)));
  } catch (error) {
    throw error instanceof DemoError ? new Error(`${path}: ${error.message}`, { cause: error }) : error;
  }
}
