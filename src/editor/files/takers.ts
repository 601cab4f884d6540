import type { FileTaker } from './fileTaker.ts';
import { rulesFiles } from '../automap/rulesFiles.ts';

/** The first that accepts a file takes it. */
export const FILE_TAKERS: readonly FileTaker[] = [rulesFiles];
