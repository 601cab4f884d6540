import { RIGHT, run, type FeatureTour } from '../../accessibility/steps.ts';

export default {
  async panels(page, visit) {
    await run(page, 'wires.laser');
    await visit('options of a laser', RIGHT);
    await page.getByRole('button', { name: 'Done', exact: true }).click();
  },
} satisfies FeatureTour;
