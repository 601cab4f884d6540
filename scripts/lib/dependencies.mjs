import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { orExit, readJson, root, run, runNode } from './run.mjs';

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
  console.log('Installing dependencies...');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund'];
  const npmScript = process.env.npm_execpath;
  const installed = npmScript?.endsWith('npm-cli.js')
    ? runNode(npmScript, ...args)
    : run('npm', args, { shell: process.platform === 'win32' });
  orExit(installed, 'Could not install the dependencies.');
}
