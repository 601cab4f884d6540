import { statSync } from 'node:fs';
import { posix, win32 } from 'node:path';

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What a search looks at. Tests pass other systems. */
const THIS_SYSTEM = { platform: process.platform, env: process.env, isFile };

/** The first of `names` that is on PATH. On Windows only .exe files count, since nothing else starts without a shell. */
export function findOnPath(names, { platform, env, isFile } = THIS_SYSTEM) {
  const [paths, suffix] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const folders = (env.PATH ?? '')
    .split(paths.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => paths.isAbsolute(folder));
  return names.flatMap((name) => folders.map((folder) => paths.join(folder, name + suffix))).find(isFile);
}

/** Installers on Windows and macOS leave PATH alone. */
function findApplication({ names, onWindows, onMac }, system) {
  const { platform, env } = system;
  const roots = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter(Boolean);
  const places = {
    win32: onWindows.flatMap((path) => roots.map((folder) => win32.join(folder, path))),
    darwin: onMac.map((path) => posix.join('/Applications', path)),
  };
  return findOnPath(names, system) ?? places[platform]?.find(system.isFile);
}

const CHROMIUM = {
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
  onWindows: ['Chromium/Application/chrome.exe', 'Google/Chrome/Application/chrome.exe'],
  onMac: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
};

const FIREFOX = {
  names: ['firefox-esr', 'firefox'],
  onWindows: ['Mozilla Firefox/firefox.exe'],
  onMac: ['Firefox.app/Contents/MacOS/firefox'],
};

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export function chromiumPath(system = THIS_SYSTEM) {
  return system.env.TEESMITH_CHROMIUM || findApplication(CHROMIUM, system);
}

export function firefoxPath(system = THIS_SYSTEM) {
  return system.env.TEESMITH_FIREFOX || findApplication(FIREFOX, system);
}
