import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { matchesLockFile } from './dependencies.mjs';
import { root, run } from './run.mjs';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'teesmith', 'builds');

const git = (args, env) =>
  execFileSync('git', args, {
    cwd: root,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ...env },
  }).trim();

function fullHash(commit) {
  try {
    return git(['rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`]);
  } catch (error) {
    throw new Error(
      `Git finds no commit "${commit}" here. In a shallow clone, run \`git fetch --unshallow\`.`,
      {
        cause: error,
      },
    );
  }
}

/** With an index of its own, so that the repository is left as it was. */
function checkOut(hash, folder) {
  const env = { GIT_INDEX_FILE: join(folder, 'git-index') };
  git(['read-tree', hash], env);
  git([`--work-tree=${folder}`, 'checkout-index', '--all'], env);
}

/** This checkout's dependencies serve if they are those that the commit locked. Otherwise its build installs its own. */
function lendDependencies(folder) {
  const link = join(folder, 'node_modules');
  symlinkSync(join(root, 'node_modules'), link, 'junction');
  if (!matchesLockFile(folder)) rmSync(link);
}

function buildWithOwnScripts(folder) {
  const script = (name) => JSON.stringify(pathToFileURL(join(folder, 'scripts', 'lib', name)).href);
  const steps = `(await import(${script('dependencies.mjs')})).ensureDependencies();
    await (await import(${script('targets.mjs')})).buildWeb();`;
  return run(process.execPath, ['--input-type=module', '--eval', steps], { cwd: folder });
}

/** The folder of the site as a commit builds it, with this checkout's game art. Each commit is built once. */
export function siteOfCommit(commit) {
  const hash = fullHash(commit);
  const site = join(CACHE, hash);
  if (existsSync(site)) return site;
  console.error(`Building ${commit} into ${site}...`);
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'building-'));
  try {
    checkOut(hash, folder);
    lendDependencies(folder);
    cpSync(join(root, 'public', 'art'), join(folder, 'public', 'art'), {
      recursive: true,
      dereference: true,
    });
    if (!buildWithOwnScripts(folder)) throw new Error(`Commit ${commit} did not build.`);
    // Another run may have built it meanwhile.
    if (!existsSync(site)) renameSync(join(folder, 'dist', 'web'), site);
    return site;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
