// A source has a label for people and a `find` that gives the games' data folders or throws.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findProgram } from '../lib/system.mjs';
import { downloadFiles, PINNED_DATA_URL, pinnedFiles } from './download.mjs';
import { findGames, installPlaces, namesIn } from './folders.mjs';

const APT_TIMEOUT_MS = 300_000;

export function namedFolder(folder, places) {
  return {
    label: 'the folder named by TEESMITH_GAME_DATA',
    find() {
      if (!folder) return {};
      const { ddnet, teeworlds } = findGames([resolve(folder)]);
      if (!ddnet && !teeworlds) throw new Error(`${folder} has no mapres folder with images`);
      return { ddnet, teeworlds: teeworlds ?? findGames(places).teeworlds };
    },
  };
}

export function installedGame(places) {
  return { label: 'an installed game', find: () => findGames(places) };
}

function debianPackages(cache) {
  const quietly = (program, ...args) =>
    execFileSync(program, args, { cwd: cache, stdio: 'ignore', timeout: APT_TIMEOUT_MS });
  // Without root the system's package lists cannot be fetched, so these go into the cache.
  const ownLists = ['-o', `Dir::State::Lists=${join(cache, 'lists')}`, '-o', `Dir::Cache=${cache}`];
  const packages = ['ddnet-data', 'teeworlds-data'];
  return {
    label: "Debian's packages",
    find() {
      if (process.platform !== 'linux' || !findProgram(['apt-get'])) return {};
      console.error(`Downloading ${packages.join(' and ')} for the game art...`);
      rmSync(cache, { recursive: true, force: true });
      mkdirSync(join(cache, 'lists', 'partial'), { recursive: true });
      try {
        quietly('apt-get', 'download', ...packages);
      } catch {
        quietly('apt-get', ...ownLists, 'update');
        quietly('apt-get', ...ownLists, 'download', ...packages);
      }
      for (const file of namesIn(cache, '.deb')) quietly('dpkg-deb', '-x', file, 'root');
      return findGames(['ddnet', 'teeworlds'].map((game) => join(cache, 'root/usr/share/games', game)));
    },
  };
}

export function download(baseUrl, files, cache) {
  return {
    label: "DDNet's repository",
    async find() {
      console.error(`Downloading ${files.length} files of game art...`);
      await downloadFiles(baseUrl, files, cache);
      return { ddnet: cache };
    },
  };
}

export function defaultSources(cache) {
  const places = installPlaces();
  return [
    namedFolder(process.env.TEESMITH_GAME_DATA, places),
    installedGame(places),
    debianPackages(join(cache, 'debian')),
    download(PINNED_DATA_URL, pinnedFiles(), join(cache, 'download')),
  ];
}
