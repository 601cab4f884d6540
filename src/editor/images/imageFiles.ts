import type { FileTaker } from '../files/fileTaker.ts';

export const imageFiles: FileTaker = { accepts: () => false, take: async () => undefined };
