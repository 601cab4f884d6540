import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureArt } from './art/setup.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { orExit, playwrightArgs, run } from './lib/run.mjs';
import { buildWeb } from './lib/targets.mjs';
import { ensureTestPrograms } from './lib/testPrograms.mjs';

const RELEASED_COMMIT = '107f6f7';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, against: { type: 'string', default: RELEASED_COMMIT } },
  allowPositionals: true,
});
orExit(/^[1-9]\d*$/.test(values.runs), 'Usage: npm run bench -- [NAME...] [--runs N] [--against COMMIT]');

ensureDependencies();
ensureTestPrograms();
await ensureArt();

const dist = mkdtempSync(join(tmpdir(), 'teesmith-bench-'));
await buildWeb(dist);
const env = {
  ...process.env,
  TEESMITH_BENCH: JSON.stringify({
    site: join(dist, 'web'),
    names: positionals,
    runs: Number(values.runs),
    against: values.against,
  }),
};
const args = playwrightArgs('test', '--config=e2e/bench/playwright.config.ts');
process.exitCode = run(process.execPath, args, { env }) ? 0 : 1;
rmSync(dist, { recursive: true, force: true });
