import type { FileTaker } from '../../editor/files/fileTaker.ts';
import { importSound } from './soundActions.ts';

/** Other audio formats are taken too, so that they are refused with advice and not as "not a map". */
export const soundFiles: FileTaker = {
  accepts: ({ file }) =>
    file.type.startsWith('audio/') ||
    /\.(opus|og[ga]|mp3|wav|wv|flac|m4a|aac|aiff?|webm|wma|midi?)$/i.test(file.name),
  async take({ file }, tab) {
    if (!tab) throw new Error(`Open a map first, then drop ${file.name} on it.`);
    await importSound(file, tab);
  },
};
