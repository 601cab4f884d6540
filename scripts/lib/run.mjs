import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(fileURLToPath(new URL('../../package.json', import.meta.url)));

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Runs a program in the project's root, without a shell, and says whether it succeeded. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** The script behind a dependency's command. Running it with Node avoids Windows' .cmd wrappers. */
export function toolPath(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function runNode(...args) {
  return run(process.execPath, args);
}

/** Node's arguments for running Playwright's command. */
export function playwrightArgs(...args) {
  return [toolPath('@playwright/test', 'playwright'), ...args];
}

/** Ends the script with a one-line message unless a step succeeded. */
export function orExit(succeeded, message) {
  if (succeeded) return;
  console.error(message);
  process.exit(1);
}
