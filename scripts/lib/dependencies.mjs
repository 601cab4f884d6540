import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { orExit, readJson, root, run } from './run.mjs';

// The flags of an outer `npm install --global` or `npm pack --dry-run` reach this npm through the environment.
const OUTER_FLAGS_UNDONE = ['--global=false', '--location=project', '--dry-run=false'];

/** Why this Node cannot build the project, or null. `range` is alternatives of the forms `^1.2.3` and `>=1.2.3`. */
export function nodeProblem(version, range) {
  const major = (text) => Number.parseInt(text, 10);
  const alternatives = range.split('||').map((part) => /(\^|>=)(\d+\.\d+)/.exec(part));
  const fits = alternatives.some(
    ([, kind, least]) =>
      version.localeCompare(least, 'en', { numeric: true }) >= 0 &&
      (kind === '>=' || major(version) === major(least)),
  );
  const wanted = alternatives.map(([, kind, least]) =>
    kind === '^' ? `${least} or a later ${major(least)}` : `${least} or later`,
  );
  return fits
    ? null
    : `Teesmith needs Node ${wanted.join(', or ')}, and this is Node ${version}. Install one from https://nodejs.org.`;
}

function thisMachine() {
  const { platform: os, arch: cpu } = process;
  if (os !== 'linux') return { os, cpu };
  // The report would otherwise look up the name of every network interface.
  process.report.excludeNetwork = true;
  return { os, cpu, libc: process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl' };
}

/** An optional package that names this system holds a tool's native code, and the tool does not start without it. */
function isNeededOn(machine, folder, entry) {
  if (!entry.optional) return true;
  // Some packages tell their C library only by their name.
  const libc = entry.libc ?? (/-musl/.test(folder) ? ['musl'] : /-gnu/.test(folder) ? ['glibc'] : undefined);
  const suits = (names, own) => names === undefined || own === undefined || names.includes(own);
  return (
    Boolean(entry.os) &&
    suits(entry.os, machine.os) &&
    suits(entry.cpu, machine.cpu) &&
    suits(libc, machine.libc)
  );
}

export function matchesLockFile(project = root, machine = thisMachine()) {
  const { packages } = readJson(join(project, 'package-lock.json'));
  return Object.entries(packages).every(([folder, entry]) => {
    if (folder === '' || !isNeededOn(machine, folder, entry)) return true;
    const manifest = join(project, folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === entry.version;
  });
}

/** Installs the locked dependencies unless they are already there. Ends the script on a Node that cannot run them. */
export function ensureDependencies() {
  const problem = nodeProblem(process.versions.node, readJson(join(root, 'package.json')).engines.node);
  orExit(problem === null, problem);
  if (matchesLockFile()) return;
  console.error('Installing dependencies...');
  const args = [
    'ci',
    '--include=dev',
    '--include=optional',
    '--no-audit',
    '--no-fund',
    ...OUTER_FLAGS_UNDONE,
  ];
  const npmScript = process.env.npm_execpath;
  // Standard output belongs to the outer command: programs read the tarball's name from `npm pack`.
  const stdio = ['inherit', process.stderr, 'inherit'];
  const installed = npmScript?.endsWith('npm-cli.js')
    ? run(process.execPath, [npmScript, ...args], { stdio })
    : run('npm', args, { stdio, shell: process.platform === 'win32' });
  orExit(installed, 'Could not install the dependencies.');
}
