export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;
}

export const describeMoment = (timeMs: number): string =>
  new Date(timeMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const describeError = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Replaces the characters that some system forbids in a file's name. */
export const fitForFileName = (name: string): string => name.replace(/[\p{C}/\\:*?"<>|]/gu, '_');
