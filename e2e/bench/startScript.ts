import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The gzipped size of the scripts that a built page names: its entry and all that this imports statically. */
export function startScriptKB(site: string): number {
  const paths = readFileSync(join(site, 'index.html'), 'utf8').match(/assets\/[^"]+\.js/g);
  if (!paths) throw new Error('The built page names no script.');
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(site, path))).length, 0) / 1000;
}
