import { run, shown, type FeatureTour } from '../../accessibility/steps.ts';

export default {
  dialogs: { playOptions: 'play.options' },
  async panels(page, visit) {
    await run(page, 'play.fromSpawn');
    await run(page, 'play.step');
    await shown(page, 'Let time run');
    await visit('playing', '.hud');
    await run(page, 'play.pause');
    await page.getByRole('group', { name: 'Paused game' }).waitFor();
    await visit('paused game', '.hud');
    await run(page, 'play.stop');
  },
} satisfies FeatureTour;
