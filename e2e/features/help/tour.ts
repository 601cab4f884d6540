import { PHONE, dismiss, run, type FeatureTour } from '../../accessibility/steps.ts';

export default {
  dialogs: { palette: 'help.palette', keys: 'help.keys' },
  async phone(page, visit) {
    await run(page, 'help.keys');
    await visit('phone dialog', '.modal');
    await dismiss(page);
  },
  async alone(page, visit) {
    await page.goto('manual/dressing.html');
    await visit('a page of the manual');
    await page.setViewportSize(PHONE);
    await page.goto('manual/index.html');
    await visit('the index on a phone');
    await page.getByRole('searchbox').fill('door');
    await page.getByRole('list', { name: 'Results' }).waitFor();
    await visit('search results', 'search');
  },
} satisfies FeatureTour;
