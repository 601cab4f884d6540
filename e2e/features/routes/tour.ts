import { writeMap } from '../../../src/mapfile/index.ts';
import { shortRaceMap } from '../../../src/testing/shortRace.ts';
import { run, shown, type FeatureTour } from '../../accessibility/steps.ts';
import { openMap } from '../../support/files.ts';

const PANEL = '.route-search';

export default {
  dialogs: { missCheckpoint: 'routes.missCheckpoint' },
  async alone(page, visit) {
    await openMap(page, writeMap(shortRaceMap()), 'race.map');
    await run(page, 'routes.explore');
    await page.getByText(/out of the map$/).click();
    await page.getByRole('button', { name: 'Stop', exact: true }).click();
    await shown(page, 'Search longer');
    await visit('where a tee got to', PANEL);
    await run(page, 'routes.finish');
    await shown(page, 'This route finishes');
    await visit('a route', PANEL);
  },
} satisfies FeatureTour;
