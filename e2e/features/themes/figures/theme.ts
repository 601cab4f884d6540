import { runCommand, stallOf, stallRows } from '../../../bench/editStalls.ts';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { TUTORIAL } from '../../../bench/maps.ts';
import { openAtRest } from '../../../bench/probes.ts';

const applying: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    return { 'Tutorial: applying a theme': await stallOf(page, () => runCommand(page, 'theme.grass')) };
  });

export default {
  measurements: [applying],
  rows: stallRows({ 'Tutorial: applying a theme': 'command' }),
} satisfies Figure;
