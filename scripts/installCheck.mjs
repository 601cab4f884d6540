import { ensureDependencies } from './lib/dependencies.mjs';
import { playwrightArgs, runNode } from './lib/run.mjs';
import { ensureTestPrograms } from './lib/testPrograms.mjs';

ensureDependencies();
ensureTestPrograms();

const args = playwrightArgs('test', '--config=e2e/install/playwright.config.ts', ...process.argv.slice(2));
process.exitCode = runNode(...args) ? 0 : 1;
