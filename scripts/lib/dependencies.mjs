import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { orExit, readJson, root, run, runNode } from './run.mjs';

// The flags of an outer `npm install --global` or `npm pack --dry-run` reach this npm through the environment.
const OUTER_FLAGS_UNDONE = ['--global=false', '--location=project', '--dry-run=false'];

function matchesLockFile() {
  const { packages } = readJson(join(root, 'package-lock.json'));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

/** Installs the locked dependencies unless they are already there. */
export function ensureDependencies() {
  if (matchesLockFile()) return;
  console.error('Installing dependencies...');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', ...OUTER_FLAGS_UNDONE];
  const npmScript = process.env.npm_execpath;
  const installed = npmScript?.endsWith('npm-cli.js')
    ? runNode(npmScript, ...args)
    : run('npm', args, { shell: process.platform === 'win32' });
  orExit(installed, 'Could not install the dependencies.');
}
