import { expect, test } from 'vitest';
import { chromiumPath, findOnPath, firefoxPath } from './programs.mjs';

const systemOf = (platform, env, ...files) => ({ platform, env, isFile: (path) => files.includes(path) });

test('on Windows, PATH has semicolons, drive letters and quotes, and programs end in .exe', () => {
  const env = { PATH: String.raw`C:\Windows;;.;"D:\My Tools"` };
  const files = ['git.exe', String.raw`C:\Windows\git`, String.raw`D:\My Tools\git.exe`];
  expect(findOnPath(['git'], systemOf('win32', env, ...files))).toBe(files[2]);
});

test('the first name wins, and the working folder is never searched', () => {
  const system = systemOf('linux', { PATH: ':/a:/b' }, 'firefox-esr', '/a/firefox', '/b/firefox-esr');
  expect(firefoxPath(system)).toBe('/b/firefox-esr');
  expect(chromiumPath(system)).toBeUndefined();
});

test('browsers are found where their installers put them', () => {
  const env = { ProgramFiles: String.raw`C:\Program Files`, LOCALAPPDATA: String.raw`C:\Users\Zoë\Local` };
  const chrome = String.raw`C:\Users\Zoë\Local\Google\Chrome\Application\chrome.exe`;
  const firefox = String.raw`C:\Program Files\Mozilla Firefox\firefox.exe`;
  const windows = systemOf('win32', env, chrome, firefox);
  expect([chromiumPath(windows), firefoxPath(windows)]).toEqual([chrome, firefox]);
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  expect(chromiumPath(systemOf('darwin', {}, onMac))).toBe(onMac);
});

test('a variable overrides the search', () => {
  const env = { PATH: '/a', TEESMITH_CHROMIUM: '/mine/c', TEESMITH_FIREFOX: '/mine/f' };
  const system = systemOf('linux', env, '/a/chromium', '/a/firefox');
  expect([chromiumPath(system), firefoxPath(system)]).toEqual(['/mine/c', '/mine/f']);
});
