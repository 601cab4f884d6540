import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';

/** The code of a module with all that it imports. */
export async function bundleModule(module: URL): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: fileURLToPath(module), formats: ['es'] } },
  });
  return output[0].code;
}

/** Gives the address at which the page can import a module. */
export async function serveModule(page: Page, module: URL): Promise<string> {
  const body = await bundleModule(module);
  await page.route('**/probe.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  return new URL('probe.js', page.url()).href;
}
