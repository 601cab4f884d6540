import { pathToFileURL } from 'node:url';
import { ensureArt } from './art/setup.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { buildCli, buildWeb } from './lib/targets.mjs';

ensureDependencies();
await ensureArt();
console.log('Building the editor...');
await buildWeb();
const command = await buildCli();

// The server runs in this process, so stopping `npm start` leaves nothing behind.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(command).href);
