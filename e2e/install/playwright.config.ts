import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

// Installs the last commit outside the checkout and uses it. `scripts/installCheck.mjs` starts it.
export default defineConfig({
  testMatch: 'installed.ts',
  outputDir: `../../${base.outputDir}`,
  timeout: 900_000,
  expect: base.expect,
  reporter: 'list',
  use: base.use,
});
