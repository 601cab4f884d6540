import type { FileTaker } from '../files/fileTaker.ts';

export const rulesFiles: FileTaker = { accepts: () => false, take: async () => undefined };
