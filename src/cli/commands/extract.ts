import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import { unpackBytes } from '../../mapfile/index.ts';
import { imageOf, soundOf, type MapContent } from '../../model/document.ts';
import type { MapImage, PackedBytes } from '../../model/records.ts';
import { DemoError, type Demo } from '../../replay/demoFile.ts';
import { ExitCode, type Command } from '../command.ts';
import { isDemoFile, withDemoFile } from '../demoFiles.ts';
import { fileNamer } from '../fileNames.ts';
import { readMapFile, writeWhole } from '../files.ts';
import { printError, printLines, showProgress } from '../output.ts';

interface Extract {
  readonly name: string;
  readonly extension: string;
  readonly content: () => Uint8Array | string;
}

function pngOf({ width, height, format }: MapImage, pixels: PackedBytes): Uint8Array {
  const channels = format === 'rgb' ? 3 : 4;
  const byteCount = width * height * channels;
  if (format === 'unknown' || width <= 0 || height <= 0 || pixels.size < byteCount)
    throw new Error('Its pixels do not match its size or format.');
  return encode({ width, height, channels, data: unpackBytes(pixels).subarray(0, byteCount) });
}

function extractsOf(map: MapContent): Extract[] {
  const { imageIds, soundIds, settings } = map.header;
  return [
    ...imageIds
      .map((id) => imageOf(map, id))
      .flatMap((image) => {
        const { name, pixels, external } = image;
        return pixels && !external ? { name, extension: '.png', content: () => pngOf(image, pixels) } : [];
      }),
    ...soundIds
      .map((id) => soundOf(map, id))
      .flatMap(({ name, data }) =>
        data ? { name, extension: '.opus', content: () => unpackBytes(data) } : [],
      ),
    ...(settings.length > 0
      ? [{ name: 'settings', extension: '.cfg', content: () => `${settings.join('\n')}\n` }]
      : []),
  ];
}

function mapOfDemo({ header, mapBytes }: Demo): Extract[] {
  if (!mapBytes) throw new DemoError(`This demo was recorded without its map, "${header.mapName}".`);
  return [{ name: header.mapName, extension: '.map', content: () => mapBytes }];
}

export const extract: Command = {
  name: 'extract',
  usage: 'FILE DIR',
  summary: "Write a map's embedded images, sounds and settings, or a demo's map, into a folder.",
  details:
    'The folder is made if needed, and files of the same name in it are replaced.\nA damaged image or sound is reported and skipped, and the exit code is then 1.',

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length !== 2) throw new Error('"extract" takes a file and a folder.');
    const [file, folder] = positionals;
    const extracts = (await isDemoFile(file))
      ? await withDemoFile(file, mapOfDemo)
      : extractsOf((await readMapFile(file)).map);
    await mkdir(folder, { recursive: true }).catch(() => {
      throw new Error(`Cannot make the folder ${folder}.`);
    });
    const fileNameOf = fileNamer();
    let exitCode: ExitCode = ExitCode.ok;
    for (const [index, { name, extension, content }] of extracts.entries()) {
      const path = join(folder, fileNameOf(name, extension));
      showProgress(`${index + 1} of ${extracts.length}`);
      const made = await Promise.resolve()
        .then(content)
        .catch((error: Error) => error);
      showProgress('');
      if (made instanceof Error) {
        printError(`Skipped ${path}. ${made.message}`);
        exitCode = ExitCode.findings;
        continue;
      }
      await writeWhole(path, made);
      printLines(path);
    }
    if (extracts.length === 0) printLines(`${file} holds no embedded images, sounds or settings.`);
    return exitCode;
  },
};
