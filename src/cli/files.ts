import { access, constants, stat } from 'node:fs/promises';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** Throws an error fit to show a person unless `path` is a file that can be read. */
export async function requireReadableFile(path: string): Promise<void> {
  try {
    await access(path, constants.R_OK);
  } catch (error) {
    const reason = errorCode(error) === 'EACCES' ? 'permission denied' : 'no such file';
    throw new Error(`Cannot read ${path}: ${reason}.`, { cause: error });
  }
  if (!(await stat(path)).isFile()) throw new Error(`Cannot read ${path}: it is not a file.`);
}
