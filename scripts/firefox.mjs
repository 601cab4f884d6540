import { ensureArt } from './art/setup.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { playwrightArgs, run, runNode } from './lib/run.mjs';
import { ensureFirefox } from './lib/testPrograms.mjs';

// Headless Firefox has no WebGL 2, so it needs a screen.
const needsVirtualScreen = process.platform === 'linux' && !process.env.DISPLAY;

ensureDependencies();
ensureFirefox({ needsVirtualScreen });
await ensureArt();

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['mainJob', 'features/play/'];
const args = playwrightArgs('test', '--config=e2e/firefox/playwright.config.ts', ...chosen);
const passed = needsVirtualScreen
  ? run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', process.execPath, ...args])
  : runNode(...args);
process.exitCode = passed ? 0 : 1;
