import { ask } from '../../editor/shell/dialogs.ts';
import { isCancellation, messageOf } from '../../editor/shell/notices.ts';
import { runTask, type TaskControls } from '../../editor/shell/tasks.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Size } from '../../model/view.ts';
import { imageServices } from './imageServices.ts';

export const PICTURE_EXTENSIONS = ['.png', '.webp', '.gif', '.jpg', '.jpeg', '.svg'];
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const MOST_IMPORTED_PIXELS = 8192 * 8192;
/** A map stores pixels without loss, so a photo as the camera saved it would add tens of megabytes. */
const MODEST_SIDE_PX = 2048;

/** Reads a file as a task that can be cancelled. A failure names the file. */
export function readPicture<Result>(
  file: File,
  read: (controls: TaskControls) => Promise<Result>,
  unwanted?: AbortSignal,
): Promise<Result> {
  return runTask(
    `Reading ${file.name}`,
    async (controls) => {
      try {
        if (file.size > LIMITS.fileBytes) throw new Error(`It is over ${LIMITS.fileBytes / 2 ** 20} MiB.`);
        const result = await read(controls);
        controls.signal.throwIfAborted();
        return result;
      } catch (error) {
        throw isCancellation(error)
          ? error
          : new Error(`Cannot use ${file.name}. ${messageOf(error)}`, { cause: error });
      }
    },
    unwanted,
  );
}

async function isPng(file: File): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, PNG_SIGNATURE.length).arrayBuffer());
  return PNG_SIGNATURE.every((byte, at) => start[at] === byte);
}

const describe = ({ width, height }: Size): string => `${width}×${height}`;

async function chooseSize(fileName: string, full: Size, mostPixels: number): Promise<Size | null> {
  const scale = Math.min(MODEST_SIDE_PX, Math.sqrt(mostPixels)) / Math.max(full.width, full.height);
  if (scale >= 1) return full;
  const [width, height] = [full.width, full.height].map((side) => Math.max(Math.round(side * scale), 1));
  const fits = full.width * full.height <= mostPixels;
  const answer = await ask<'keep' | 'shrink'>({
    title: `Shrink ${fileName}?`,
    message: `It has ${describe(full)} pixels. ${fits ? 'At that size it makes the map much larger for players to download.' : `The limit is ${mostPixels.toLocaleString('en')} in all.`}`,
    choices: [
      ...(fits ? [{ answer: 'keep', label: 'Keep its size' } as const] : []),
      { answer: 'shrink', label: `Shrink to ${describe({ width, height })}`, tone: 'primary' },
    ],
  });
  return answer && (answer === 'keep' ? full : { width, height });
}

/**
 * A PNG stays as it is, since a canvas would change its half-transparent pixels. The browser decodes any other picture.
 * Gives null if the person cancels.
 */
export async function pngOfFile(file: File, mostPixels = MOST_IMPORTED_PIXELS): Promise<Blob | null> {
  const picture = await readPicture(file, async () =>
    (await isPng(file)) ? null : imageServices.get().openPicture(file),
  );
  if (!picture) return file;
  const size = await chooseSize(file.name, picture, mostPixels);
  return size && readPicture(file, () => picture.toPng(size));
}
