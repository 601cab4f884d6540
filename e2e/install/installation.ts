import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globalPlaces } from '../../scripts/lib/installation.mjs';

export interface Installation {
  /** The working folder of every run. A local install is a dependency of it. */
  readonly project: string;
  readonly packageFolder: string;
  /** Gives the standard output, and throws unless the exit code is 0. */
  readonly run: (...args: string[]) => string;
  readonly start: (...args: string[]) => ChildProcessWithoutNullStreams;
}

export function outputOf(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    // tsc reports on standard output, which the error's message leaves out.
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`, { cause: error });
  }
}

export function npm(cwd: string, ...args: string[]): string {
  if (!process.env.npm_execpath) throw new Error('Start this with "npm run install-check".');
  return outputOf(cwd, process.execPath, process.env.npm_execpath, ...args);
}

/** `source` is whatever `npm install` takes. A global install gets a prefix inside `project`. */
export function install(source: string, scope: 'local' | 'global', project: string): Installation {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  const prefix = join(project, 'prefix');
  npm(project, 'install', ...(scope === 'global' ? ['--global', `--prefix=${prefix}`] : []), source);
  const { folder, command } =
    scope === 'global'
      ? globalPlaces(prefix)
      : {
          folder: join(project, 'node_modules/teesmith'),
          command: join(project, 'node_modules/.bin/teesmith'),
        };
  // On Windows the command is a .cmd file, which only a shell can start.
  const [program, ...first] =
    process.platform === 'win32' ? [process.execPath, join(folder, 'dist/cli/teesmith.js')] : [command];
  return {
    project,
    packageFolder: folder,
    run: (...args) => outputOf(project, program, ...first, ...args),
    start: (...args) => spawn(program, [...first, ...args], { cwd: project }),
  };
}
