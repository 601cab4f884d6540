import type { FileTaker } from './fileTaker.ts';
import { rulesFiles } from '../automap/rulesFiles.ts';
import { imageFiles } from '../images/imageFiles.ts';
import { soundFiles } from '../sounds/soundFiles.ts';

/** The first that accepts a file takes it. */
export const FILE_TAKERS: readonly FileTaker[] = [rulesFiles, imageFiles, soundFiles];
