import { reportError } from '../notices.ts';
import { isEmbedded } from '../viewerMode.ts';
import { artServices, isArtFile } from './art.ts';
import { fileServices } from './fileServices.ts';
import type { IncomingFile } from './fileTaker.ts';
import { openMap } from './mapFiles.ts';

async function takeFile(incoming: IncomingFile): Promise<unknown> {
  const { file } = incoming;
  // The takers bring in most of the editor, which opening a map need not wait for.
  const takers = /\.map$/i.test(file.name) ? [] : (await import('./takers.ts')).FILE_TAKERS;
  const taker = takers.find((candidate) => candidate.accepts(incoming));
  if (taker) return taker.take(incoming);
  return isArtFile(incoming) ? artServices.get().addArt([incoming]) : openMap(file, file.name);
}

/** Sends each dropped or picked file where it belongs. One that fails does not stop the others. */
export async function takeFiles(incoming: readonly IncomingFile[]): Promise<void> {
  if (isEmbedded()) return;
  const inFolders = incoming.filter(({ path }) => path.includes('/'));
  const art = inFolders.filter(isArtFile);
  if (art.length > 0) artServices.get().addArt(art);
  // The game's data folder also holds dozens of maps and other files, which nobody means to open.
  const others = art.length > 0 ? incoming.filter((entry) => !inFolders.includes(entry)) : incoming;
  for (const entry of others) await takeFile(entry).catch(reportError);
}

export async function pickAndOpen(): Promise<void> {
  const files = await fileServices.get().pickFiles('.map', true);
  await takeFiles(files.map((file) => ({ file, path: file.name })));
}
