import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ArtSource } from '../toolkit/externalArt.ts';

/** The command is bundled into dist/cli, beside dist/web. */
export const SITE_FOLDER = join(fileURLToPath(import.meta.url), '..', '..', 'web');

export const readArt: ArtSource = (path) => readFile(join(SITE_FOLDER, 'art', path)).catch(() => null);
