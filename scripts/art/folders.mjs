import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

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

function steamLibraries(steamFolder) {
  const list = join(steamFolder, 'steamapps', 'libraryfolders.vdf');
  const text = existsSync(list) ? readFileSync(list, 'utf8') : '';
  const others = [...text.matchAll(/"path"\s+"([^"]+)"/g)].map((match) => match[1].replaceAll('\\\\', '\\'));
  return [steamFolder, ...others];
}

/** Where the games are usually installed, on every system. */
export function installPlaces(home = homedir(), env = process.env) {
  const programFiles = [env.ProgramFiles, env['ProgramFiles(x86)']].filter(Boolean);
  const steamApps = [
    join(home, '.steam/steam'),
    join(home, '.local/share/Steam'),
    join(home, '.var/app/com.valvesoftware.Steam/.local/share/Steam'),
    join(home, 'Library/Application Support/Steam'),
    ...programFiles.map((folder) => join(folder, 'Steam')),
  ]
    .flatMap(steamLibraries)
    .map((library) => join(library, 'steamapps/common'));
  const flatpakShares = ['/var/lib/flatpak', join(home, '.local/share/flatpak')].flatMap((flatpak) =>
    ['tw.ddnet.ddnet', 'com.teeworlds.Teeworlds'].map((id) =>
      join(flatpak, 'app', id, 'current/active/files/share'),
    ),
  );
  const shares = [
    '/usr/share/games',
    '/usr/share',
    '/usr/local/share/games',
    '/usr/local/share',
    ...flatpakShares,
  ];
  const within = (parents, names) => parents.flatMap((parent) => names.map((name) => join(parent, name)));
  return [
    ...within(shares, ['ddnet', 'teeworlds']),
    ...within(steamApps, [
      'DDraceNetwork/ddnet',
      'DDraceNetwork/ddnet/DDNet.app',
      'Teeworlds/tw',
      'Teeworlds',
    ]),
    ...within(['/Applications', join(home, 'Applications')], ['DDNet.app', 'Teeworlds.app']),
    ...within(programFiles, ['DDNet', 'Teeworlds']),
  ];
}
