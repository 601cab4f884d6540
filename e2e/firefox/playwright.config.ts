import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { firefoxPath } from '../../scripts/lib/browsers.mjs';

const firefoxUserPrefs = {
  // With no name to look up and no proxy, Firefox reaches only the loopback addresses that the tests give it.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  // A virtual screen has only a software renderer, which Firefox may otherwise refuse.
  'webgl.force-enabled': true,
};

const outputDir = fileURLToPath(new URL(`../../${base.outputDir}`, import.meta.url));

// The same specs in the installed Firefox, driven over WebDriver BiDi. `scripts/firefox.mjs` starts it.
export default defineConfig({
  ...base,
  testDir: '..',
  globalSetup: '../support/site.ts',
  outputDir,
  // Two windows would take the keyboard's focus from each other.
  workers: 1,
  use: {
    ...base.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    headless: false,
    launchOptions: {
      executablePath: firefoxPath(),
      firefoxUserPrefs,
      downloadsPath: join(outputDir, 'downloads'),
    },
  },
});
