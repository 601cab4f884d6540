import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { applicationFolders, pathsOf, pathsWithin, steamGameFolders, THIS_SYSTEM } from '../lib/system.mjs';

/** The sorted names in a folder that end in `suffix`. A folder that cannot be read has none. */
export function namesIn(folder, suffix = '') {
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith(suffix))
      .sort();
  } catch {
    return [];
  }
}

/** Finds each game's `data` folder among folders that are one, or hold one. */
export function findGames(candidates) {
  const folders = candidates
    .flatMap((folder) => [folder, join(folder, 'data'), join(folder, 'Contents', 'Resources', 'data')])
    .filter((folder) => namesIn(join(folder, 'mapres'), '.png').length > 0);
  // Only Teeworlds 0.7 has a `ui` folder.
  const isTeeworlds07 = (folder) => existsSync(join(folder, 'ui'));
  return { ddnet: folders.find((folder) => !isTeeworlds07(folder)), teeworlds: folders.find(isTeeworlds07) };
}

/** Where the games are usually installed. */
export function installPlaces(system = THIS_SYSTEM) {
  const paths = pathsOf(system);
  const within = (parents, names) => pathsWithin(parents, names, system);
  const flatpakShares = within(
    ['/var/lib/flatpak/app', paths.join(system.home, '.local/share/flatpak/app')],
    ['tw.ddnet.ddnet', 'com.teeworlds.Teeworlds'].map((id) => `${id}/current/active/files/share`),
  );
  const shares = [
    '/usr/share/games',
    '/usr/share',
    '/usr/local/share/games',
    '/usr/local/share',
    ...flatpakShares,
  ];
  const inSteam = ['DDraceNetwork/ddnet', 'DDraceNetwork/ddnet/DDNet.app', 'Teeworlds/tw', 'Teeworlds'];
  return [
    ...within(system.platform === 'win32' ? [] : shares, ['ddnet', 'teeworlds']),
    ...within(steamGameFolders(system), inSteam),
    ...within(applicationFolders(system), ['DDNet', 'Teeworlds', 'DDNet.app', 'Teeworlds.app']),
  ];
}
