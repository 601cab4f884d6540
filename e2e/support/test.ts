import { test as base, expect } from '@playwright/test';
import { SCREENSHOT_STYLE_HASH } from './firefox.ts';

export { expect };

/** Playwright's `test`, which also fails when any page throws an error that nothing caught, or breaks the security policy. */
export const test = base.extend<{ pageErrors: string[] }>({
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
      context.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
      );
      await use(errors);
      const own = errors.filter((error) => !error.includes(SCREENSHOT_STYLE_HASH));
      expect(own, 'uncaught errors in the page').toEqual([]);
    },
    { auto: true },
  ],
});
