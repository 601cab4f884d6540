import { spawnSync } from 'node:child_process';
import { findOnPath, orExit, run, runNode, toolPath } from './run.mjs';

const GAME_PACKAGES = ['ddnet-data', 'ddnet-server', 'ddnet-tools', 'teeworlds-data', 'teeworlds-server'];
const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function hasChromium() {
  return Boolean(process.env.TEESMITH_CHROMIUM) || CHROMIUM_NAMES.some((name) => findOnPath(name));
}

function isInstalled(packageName) {
  const query = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', packageName], { encoding: 'utf8' });
  return query.stdout === 'installed';
}

function apt(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-o', 'DPkg::Lock::Timeout=120', ...args];
  return process.getuid?.() === 0 ? run('env', command) : run('sudo', ['env', ...command]);
}

function installDebianPackages() {
  const missing = GAME_PACKAGES.filter((name) => !isInstalled(name));
  if (!hasChromium()) missing.push('chromium', 'fonts-liberation');
  if (missing.length === 0) return;
  console.log(`Installing what the tests need: ${missing.join(' ')}`);
  // One unreachable source fails the update, yet the lists may still be good enough to install from.
  apt('update', '-qq');
  orExit(
    apt('install', '-y', '-qq', '--no-install-recommends', ...missing),
    `Could not install them. As root, run: apt-get install ${missing.join(' ')}`,
  );
}

/** Installs Chromium and, where apt is there, the games' servers, tools and data. */
export function ensureTestPrograms() {
  if (process.platform === 'linux' && findOnPath('apt-get')) installDebianPackages();
  if (hasChromium()) return;
  orExit(
    runNode(toolPath('@playwright/test', 'playwright'), 'install', 'chromium'),
    'Could not install Chromium. Put it on PATH or name it in TEESMITH_CHROMIUM.',
  );
}
