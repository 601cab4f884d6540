import { playwrightArgs, runNode } from './lib/run.mjs';

process.env.TEESMITH_TUTORIAL_PICTURES = '1';
process.exitCode = runNode(...playwrightArgs('test', 'e2e/tutorial.spec.ts')) ? 0 : 1;
