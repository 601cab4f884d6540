import { checkFormat, checkLint } from './lib/checks.mjs';

process.exitCode = [checkFormat(), checkLint()].every(Boolean) ? 0 : 1;
