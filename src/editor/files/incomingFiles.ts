import { reportError } from '../notices.ts';
import { artServices, isArtFile } from './art.ts';
import { fileServices } from './fileServices.ts';
import { openMap } from './mapFiles.ts';
import { isEmbedded } from '../viewerMode.ts';

export interface IncomingFile {
  readonly file: File;
  /** Its path within a dropped folder, or else its name. */
  readonly path: string;
}

/** Sends each dropped or picked file where it belongs. One that fails does not stop the others. */
export async function takeFiles(incoming: readonly IncomingFile[]): Promise<void> {
  if (isEmbedded()) return;
  const art = incoming.filter(isArtFile);
  if (art.length > 0) artServices.get().addArt(art);
  // The game's data folder also holds dozens of maps and other files, which nobody means to open.
  const isDataFolder = art.some(({ path }) => path.includes('/'));
  for (const entry of incoming) {
    if (art.includes(entry) || (isDataFolder && entry.path.includes('/'))) continue;
    await openMap(entry.file, entry.file.name).catch(reportError);
  }
}

export async function pickAndOpen(): Promise<void> {
  const files = await fileServices.get().pickFiles('.map', true);
  await takeFiles(files.map((file) => ({ file, path: file.name })));
}
