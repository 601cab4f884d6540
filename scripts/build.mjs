import { ensureArt } from './art/setup.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { buildCli, buildLibrary, buildWeb } from './lib/targets.mjs';

ensureDependencies();
await ensureArt();
await buildWeb();
await buildCli();
buildLibrary();
console.error('Built dist/web, dist/cli and dist/lib.');
