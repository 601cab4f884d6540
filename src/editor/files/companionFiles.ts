import { isCancellation, messageOf } from '../shell/notices.ts';
import { activeTab, type MapTab } from '../tabs/tabs.ts';
import { fileServices } from './fileServices.ts';
import { takeFiles } from './incomingFiles.ts';
import type { FileOpener } from './openFile.ts';

/** Opens a kind of file that adds to the active map, such as a run or notes. */
export function companionOpener(
  accepts: FileOpener['accepts'],
  take: (tab: MapTab, file: Blob, fileName: string) => Promise<void>,
): FileOpener {
  return {
    accepts,
    async open(file, fileName) {
      const tab = activeTab();
      if (!tab) throw new Error(`Open the map first, then drop ${fileName} on it.`);
      await take(tab, file, fileName).catch((error: unknown) => {
        if (isCancellation(error)) throw error;
        throw new Error(`Cannot open ${fileName}. ${messageOf(error)}`, { cause: error });
      });
    },
  };
}

/** `endings` are separated by commas. */
export async function pickCompanions(endings: string): Promise<void> {
  const files = await fileServices.get().pickFiles(endings, true);
  await takeFiles(files.map((file) => ({ file, path: file.name })));
}
