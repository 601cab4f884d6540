import { writeMap } from '../../../../src/index.ts';
import { shortRaceMap, walkingRun } from '../../../../src/testing/shortRace.ts';
import { runCommand, stallOf, stallRows } from '../../../bench/editStalls.ts';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { dropFiles, openMap } from '../../../support/files.ts';

const HALF_AN_HOUR_TICKS = 90_000;

const watching: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openMap(page, writeMap(shortRaceMap()), 'race.map');
    const bytes = Buffer.from(JSON.stringify(walkingRun(HALF_AN_HOUR_TICKS)));
    await dropFiles(page, [{ name: 'Walk.json', bytes }]);
    await page.getByRole('listitem', { name: 'Walk' }).waitFor();
    return { 'Watching a run of half an hour': await stallOf(page, () => runCommand(page, 'runs.watch')) };
  });

export default {
  measurements: [watching],
  rows: stallRows({ 'Watching a run of half an hour': 'command' }),
} satisfies Figure;
