import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const PINNED_DATA_URL =
  'https://raw.githubusercontent.com/ddnet/ddnet/28baa427bad88b7dd0b04eca370ab8c9daed9a7c/data/';

const PARALLEL_DOWNLOADS = 6;
const FILE_TIMEOUT_MS = 120_000;

/** Path, size and SHA-256 of each file at the pinned commit. */
export function pinnedFiles() {
  const [, ...rows] = readFileSync(new URL('checksums.tsv', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  return rows.map((row) => {
    const [path, bytes, sha256] = row.split('\t');
    return { path, bytes: Number(bytes), sha256 };
  });
}

function matches(content, file) {
  return createHash('sha256').update(content).digest('hex') === file.sha256;
}

async function fetchVerified(baseUrl, file) {
  const url = baseUrl + file.path.split('/').map(encodeURIComponent).join('/');
  const response = await fetch(url, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${file.path}: HTTP ${response.status}`);
  const pieces = [];
  let received = 0;
  for await (const piece of response.body) {
    received += piece.length;
    if (received > file.bytes) throw new Error(`${file.path} is larger than expected`);
    pieces.push(piece);
  }
  const content = Buffer.concat(pieces);
  if (!matches(content, file)) throw new Error(`${file.path} does not match its checksum`);
  return content;
}

/** Fills `folder` with verified files. Those already there are kept, so a broken download resumes. */
export async function downloadFiles(baseUrl, files, folder) {
  const queue = [...files];
  const errors = [];
  async function work() {
    while (queue.length > 0 && errors.length === 0) {
      const file = queue.shift();
      const path = join(folder, file.path);
      if (existsSync(path) && matches(readFileSync(path), file)) continue;
      const content = await fetchVerified(baseUrl, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
  await Promise.all(
    Array.from({ length: PARALLEL_DOWNLOADS }, () => work().catch((error) => errors.push(error))),
  );
  if (errors.length > 0) throw errors[0];
}
