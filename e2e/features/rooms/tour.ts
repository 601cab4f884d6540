import { DRAWER, dismiss, openBusyMap, run, shown, type FeatureTour } from '../../accessibility/steps.ts';
import { press } from '../../support/jobs.ts';
import { Host } from './host.ts';

export default {
  dialogs: { share: 'room.share', yourName: 'room.name' },
  async alone(page, visit) {
    const host = new Host();
    try {
      await host.start();
      await page.goto(host.url);
      await openBusyMap(page);
      await run(page, 'room.share');
      await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
      await visit('starting to share', '.modal');
      await press(page, 'Start sharing');
      await page.getByRole('textbox', { name: 'Edit link' }).waitFor();
      await visit('links of a room', '.modal');
      await dismiss(page);
      await page.evaluate(() => window.teesmith.setTile('game', 3, 3, { id: 2 }));
      await run(page, 'panel.history');
      await shown(page, 'Revert');
      await visit('history of a room', DRAWER);
      await visit('top bar in a room', '.top-bar');
      await press(page, '1 person here');
      await visit('people', '.popover');
    } finally {
      await host.remove();
    }
  },
} satisfies FeatureTour;
