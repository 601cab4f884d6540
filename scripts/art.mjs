import { ensureArt } from './art/setup.mjs';

await ensureArt({ refresh: true });
