import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian keeps the servers in /usr/games and DDNet's tools under /usr/lib/<architecture>/ddnet. */
function debianFolders(): string[] {
  const architectures = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return ['/usr/games', ...architectures.map((name) => join('/usr/lib', name, 'ddnet'))];
}

/** The full path of one of the games' programs. */
export function gameProgram(name: string): string {
  const folders = [...debianFolders(), ...(process.env.PATH ?? '').split(delimiter)];
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  const path = folders.map((folder) => join(folder, fileName)).find((file) => existsSync(file));
  if (!path) throw new Error(`${name} is not installed. See "What the tests need" in docs/development.md.`);
  return path;
}
