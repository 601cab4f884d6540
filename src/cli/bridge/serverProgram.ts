import {
  applicationFolders,
  findProgram,
  pathsOf,
  pathsWithin,
  steamGameFolders,
  THIS_SYSTEM,
} from '../../../scripts/lib/system.mjs';

const IN_MAC_APPLICATION = 'DDNet-Server.app/Contents/MacOS';

function usualFolders(system: typeof THIS_SYSTEM): string[] {
  const within = (parents: string[], ...names: string[]): string[] => pathsWithin(parents, names, system);
  const inSteam = within(steamGameFolders(system), 'DDraceNetwork/ddnet', 'DDraceNetwork');
  if (system.platform === 'win32') return [...inSteam, ...within(applicationFolders(system), 'DDNet')];
  if (system.platform === 'darwin')
    return within([...applicationFolders(system), ...inSteam], '.', IN_MAC_APPLICATION);
  return ['/usr/games', '/usr/local/games', ...inSteam];
}

/** The full path of the installed DDNet-Server. */
export function findServerProgram(system = THIS_SYSTEM): string {
  const named = system.env.TEESMITH_DDNET_SERVER;
  if (named) {
    if (system.isFile(named)) return pathsOf(system).resolve(named);
    throw new Error(`TEESMITH_DDNET_SERVER names ${named}, which is not a file.`);
  }
  const found = findProgram(['DDNet-Server'], usualFolders(system), system);
  if (found) return found;
  throw new Error(
    'DDNet-Server was not found. Install DDNet, or set TEESMITH_DDNET_SERVER to the program’s path and run "teesmith serve" again.',
  );
}
