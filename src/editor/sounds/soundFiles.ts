import type { FileTaker } from '../files/fileTaker.ts';

export const soundFiles: FileTaker = { accepts: () => false, take: async () => undefined };
