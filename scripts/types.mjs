import { checkTypes } from './lib/checks.mjs';

process.exitCode = checkTypes() ? 0 : 1;
