import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export function chromiumPath(): string | undefined {
  if (process.env.TEESMITH_CHROMIUM) return process.env.TEESMITH_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}

export const chromiumArgs = [
  // Software WebGL2 draws the same pixels on every machine. The page itself is composited as it is
  // for anyone without a GPU: in software, not through SwiftShader.
  '--use-angle=swiftshader-webgl',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];
