import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { corpusPath, hasCorpus } from '../../../src/testing/corpus.ts';
import { median, type Bench, type Figure, type Samples } from '../figure.ts';
import { bundleModule } from '../inPage.ts';
import { corpusMap } from '../maps.ts';

const SEEDS = [1, 2, 3];
const avoid = [{ x: 31, y: 28, width: 26, height: 12 }];
/** For each made map, its questions and whether each has a route. */
const MADE = {
  'hook-swing': [[{}, true]],
  'rocket-jump': [[{}, true]],
  'door-detour': [[{}, true]],
  'tele-checkpoint': [[{}, true]],
  'sealed-finish': [[{}, false]],
  'skip-open': [
    [{}, true],
    [{ avoid }, true],
  ],
  'skip-closed': [
    [{}, true],
    [{ avoid }, false],
  ],
};
const pathOf = (name: string): string => corpusPath(`routes/maps/${name}.map`)!;
const REAL = (hasCorpus ? readdirSync(corpusPath('routes/maps')!) : [])
  .filter((file) => file.startsWith('run_'))
  .map((file) => file.replace('.map', ''));

async function measure({ scratch }: Bench): Promise<Samples> {
  const probe = join(scratch, 'routeProbe.mjs');
  writeFileSync(probe, await bundleModule(new URL('../routeProbe.ts', import.meta.url)));
  // Each call has a process of its own, as on the command line, so that it starts cold and its memory is its own.
  const call = (name: string, path: string, argument: unknown) => {
    const script = `const [probe, name, path, argument] = process.argv.slice(1);
      const bytes = (await import('node:fs')).readFileSync(path);
      console.log(JSON.stringify((await import(probe))[name](bytes, JSON.parse(argument))));`;
    const args = [
      '--input-type=module',
      '-e',
      script,
      pathToFileURL(probe).href,
      name,
      path,
      JSON.stringify(argument),
    ];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  };
  const wrong = Object.entries(MADE).filter(([name, questions]) =>
    questions.some(([options, hasRoute]) => call('isFound', pathOf(`made-${name}`), options) !== hasRoute),
  );
  const searches = REAL.flatMap((name) =>
    SEEDS.map((seed) => ({ name, seed, ...call('search', pathOf(name), seed) })),
  );
  const medianOf = (field: string, of = searches): number => median(of.flatMap((each) => each[field] ?? []));
  const { openMs, startMs, peakMb } = call('searchLong', corpusMap('BlmapChill_v0103'), 120);
  return {
    'wrong made maps': wrong.length,
    ...Object.fromEntries([
      ...SEEDS.map((seed) => [
        `unsolved ${seed}`,
        searches.filter((each) => each.seed === seed && !each.found).length,
      ]),
      ...REAL.map((name) => [
        name,
        medianOf(
          'ticksSearched',
          searches.filter((each) => each.name === name),
        ),
      ]),
    ]),
    'searched tick': medianOf('slowdown'),
    tidied: medianOf('tidied'),
    'open in Node': openMs,
    'search starts': startMs,
    'search memory': peakMb,
  };
}

let measured: Promise<Samples> | undefined;

export default {
  needsCorpus: true,
  // It takes five minutes and mostly counts, so all runs share one sample.
  measurements: [(bench) => (measured ??= measure(bench))],
  rows: [
    { label: 'Routes: made maps with a wrong answer', unit: 'maps', value: 'wrong made maps', atMost: 0 },
    ...SEEDS.map((seed) => ({
      label: `Routes: real maps unsolved of ${REAL.length}, seed ${seed}`,
      unit: 'maps',
      value: `unsolved ${seed}`,
      atMost: 2,
    })),
    ...REAL.map((name) => ({ label: `${name}: searched`, unit: 'ticks', value: name })),
    {
      label: 'Long searches: a tick, against the simulator alone',
      unit: '×',
      value: 'searched tick',
      atMost: 2,
    },
    { label: 'A tidied route, against the first', unit: '×', value: 'tidied', atMost: 0.8 },
    {
      label: 'BlmapChill: a search starts',
      unit: 'ms',
      value: 'search starts',
      baseline: 'open in Node',
      atMost: 2,
    },
    { label: 'BlmapChill: peak of a two-minute search', unit: 'MB', value: 'search memory', atMost: 500 },
  ],
} satisfies Figure;
