import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import nativePaths from 'node:path';

const isGlobal = (env) => env.npm_config_global === 'true' || env.npm_config_location === 'global';

function isWithin(folder, path, paths) {
  const route = paths.relative(folder, path);
  return route.split(paths.sep)[0] !== '..' && !paths.isAbsolute(route);
}

/** Whether the npm command that runs `prepare` goes on to use what is built. */
export function needsBuild(env, root, paths = nativePaths) {
  const isInstall = ['install', 'ci'].includes(env.npm_command);
  if (!isInstall || !isWithin(root, env.INIT_CWD ?? root, paths)) return true;
  // From git, npm first installs the dependencies in a clone, and then runs `prepare` once more to pack it.
  return isGlobal(env) && !env._PACOTE_NO_PREPARE_;
}

/** Where a global install under `prefix` puts the package and its command. */
export function globalPlaces(prefix, paths = nativePaths) {
  return paths.sep === '\\'
    ? { folder: paths.join(prefix, 'node_modules/teesmith'), command: paths.join(prefix, 'teesmith.cmd') }
    : {
        folder: paths.join(prefix, 'lib/node_modules/teesmith'),
        command: paths.join(prefix, 'bin/teesmith'),
      };
}

/**
 * In a global install from git, npm's install in the clone is global too, by mistake, and links the package's folder
 * to the clone. npm would unpack through that link, delete the clone and report success with nothing installed.
 */
export function removeLinkToClone(env, root) {
  if (!isGlobal(env) || !nativePaths.basename(root).startsWith('git-clone')) return;
  const { folder } = globalPlaces(env.npm_config_global_prefix ?? '');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
