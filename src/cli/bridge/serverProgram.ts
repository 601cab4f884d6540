import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';

const IN_STEAM = join('steamapps', 'common', 'DDraceNetwork');

function usualFolders(env: NodeJS.ProcessEnv): string[] {
  const home = homedir();
  if (process.platform === 'win32') {
    const roots = [env['ProgramFiles(x86)'], env.ProgramFiles, env.LOCALAPPDATA].flatMap(
      (root) => root ?? [],
    );
    return roots.flatMap((root) => [join(root, 'Steam', IN_STEAM, 'ddnet'), join(root, 'DDNet')]);
  }
  if (process.platform === 'darwin') {
    const steam = join(home, 'Library', 'Application Support', 'Steam', IN_STEAM);
    return ['/Applications', join(home, 'Applications'), steam, join(steam, 'ddnet')].flatMap((folder) => [
      folder,
      join(folder, 'DDNet-Server.app', 'Contents', 'MacOS'),
    ]);
  }
  const steams = [join(home, '.steam', 'steam'), join(home, '.local', 'share', 'Steam')];
  return ['/usr/games', '/usr/local/games', ...steams.map((steam) => join(steam, IN_STEAM, 'ddnet'))];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the installed DDNet-Server. */
export function findServerProgram(env = process.env, folders = usualFolders(env)): string {
  const named = env.TEESMITH_DDNET_SERVER;
  if (named) {
    if (isFile(named)) return resolve(named);
    throw new Error(`TEESMITH_DDNET_SERVER names ${named}, which is not a file.`);
  }
  const fileName = process.platform === 'win32' ? 'DDNet-Server.exe' : 'DDNet-Server';
  const found = [...(env.PATH ?? '').split(delimiter), ...folders]
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, fileName))
    .find(isFile);
  if (found) return found;
  throw new Error(
    'DDNet-Server was not found. Install DDNet, or set TEESMITH_DDNET_SERVER to the program’s path and run "teesmith serve" again.',
  );
}
