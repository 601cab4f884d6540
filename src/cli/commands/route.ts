import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { counted } from '../../model/words.ts';
import { describeMoment, describeRaceTime } from '../../replay/course.ts';
import {
  DEFAULT_MEMORY_MB,
  DEFAULT_SECONDS,
  findRoute,
  type Checkpoint,
  type Route,
  type RouteAnswer,
} from '../../route/index.ts';
import { ExitCode, type Command } from '../command.ts';
import { readMapFile, writeWhole } from '../files.ts';
import { printJson, printLines } from '../output.ts';
import { areaOption, tileOption } from '../tileOptions.ts';

function numberOption(
  flag: string,
  text: string | undefined,
  kind: 'count' | 'amount' | 'seed',
): number | undefined {
  if (text === undefined) return undefined;
  const value = text.trim() === '' ? NaN : Number(text);
  const isWhole = Number.isSafeInteger(value);
  if (kind === 'seed' ? isWhole && value >= 0 : value > 0 && (isWhole || kind === 'amount')) return value;
  const wanted = {
    count: 'a whole number above 0',
    amount: 'a number above 0',
    seed: 'a whole number from 0',
  }[kind];
  throw new Error(`${flag} takes ${wanted}, and not "${text}".`);
}

function checkpointOption(text: string): Checkpoint {
  const [, kind, number] = /^(time|tele)[\s:,]*(\d+)$/.exec(text.trim().toLowerCase()) ?? [];
  if (!kind) throw new Error(`--miss takes time:N or tele:N, and not "${text}".`);
  return { kind: kind as Checkpoint['kind'], number: Number(number) };
}

function describeRoute({ run, raceTicks, dependsOnExit, tightMoments }: Route, searched: string): string[] {
  const time = raceTicks === null ? '' : `, with a race time of ${describeRaceTime(raceTicks)}`;
  return [
    `Found a route of ${counted(run.ticks, 'tick')}${time}, after ${searched}.`,
    ...(dependsOnExit ? ['It depends on which exit a teleporter picks.'] : []),
    ...(tightMoments ?? []).map(
      (moment) =>
        `Tight: the ${moment.key} key on ${describeMoment({ ...moment, teeId: 0 })} fails ${counted(moment.failsBy, 'tick')} early or late.`,
    ),
  ];
}

function describe({ route, walledOff, furthest, ticksSearched }: RouteAnswer, seconds: number): string[] {
  const searched = `searching ${counted(ticksSearched, 'tick')}`;
  if (route) return describeRoute(route, searched);
  if (walledOff) return [`The ${walledOff} cannot be reached: every way there is shut.`];
  const share = furthest?.share == null ? '' : `, ${Math.floor(furthest.share * 100)} % of the way`;
  return [
    `No route found after ${searched} in ${seconds.toFixed(1)} s. That does not prove that there is none.`,
    ...(furthest ? [`It came as far as ${furthest.tile.x},${furthest.tile.y}${share}.`] : []),
    ...(furthest?.mayNeedTwo ? ['It searches with one tee, and the freeze there may need two.'] : []),
  ];
}

export const route: Command = {
  name: 'route',
  usage:
    'MAP [-o RUN] [--ticks N] [--seconds N] [--seed N] [--from X,Y] [--to X,Y] [--avoid X,Y,W,H]... [--json]',
  summary: 'Search for a run of one tee from the spawn over the start line to the finish.',
  details: [
    '  -o, --output RUN  Write the route as a run, which "play" reads.',
    '  --ticks N         Simulate at most this many ticks. With --seed the answer is then always the same.',
    `  --seconds N       Stop after this time. Default without --ticks: ${DEFAULT_SECONDS}.`,
    '  --from X,Y        Start in this tile instead of at the spawn.',
    '  --to X,Y          Get to this tile instead of finishing.',
    "  --avoid X,Y,W,H   Keep the tee's centre out of these tiles. May be repeated.",
    '  --miss KIND:N     Keep it off a checkpoint, such as time:3 or tele:2.',
    `  --memory MB       Default: ${DEFAULT_MEMORY_MB}.`,
    'Exits with 0 if it finds a route and with 1 if it finds none.',
  ].join('\n'),

  async run(args) {
    const text = { type: 'string' } as const;
    const { values, positionals } = parseArgs({
      args,
      options: {
        output: { ...text, short: 'o' },
        ticks: text,
        seconds: text,
        seed: text,
        from: text,
        to: text,
        avoid: { ...text, multiple: true },
        miss: text,
        memory: text,
        json: { type: 'boolean' },
      },
      allowPositionals: true,
    });
    if (positionals.length !== 1) throw new Error('"route" takes one map.');
    if (values.output !== undefined && resolve(values.output) === resolve(positionals[0]))
      throw new Error('The run would overwrite the map. Give -o another file.');
    const options = {
      ticks: numberOption('--ticks', values.ticks, 'count'),
      seconds: numberOption('--seconds', values.seconds, 'amount'),
      seed: numberOption('--seed', values.seed, 'seed'),
      memoryMb: numberOption('--memory', values.memory, 'amount'),
      from: values.from === undefined ? undefined : tileOption('--from', values.from),
      to: values.to === undefined ? undefined : tileOption('--to', values.to),
      avoid: values.avoid?.map((area) => areaOption('--avoid', area)),
      missing: values.miss === undefined ? undefined : checkpointOption(values.miss),
    };
    const { map } = await readMapFile(positionals[0]);
    const startMs = performance.now();
    const answer = findRoute(map, options);
    const { run, route: found, ...summary } = answer;
    if (run && values.output !== undefined)
      await writeWhole(values.output, Buffer.from(`${JSON.stringify(run)}\n`));
    if (values.json) {
      const { raceTicks = null, untidyTicks = null, dependsOnExit = null, tightMoments = null } = found ?? {};
      printJson({ ...summary, raceTicks, untidyTicks, dependsOnExit, tightMoments });
    } else printLines(...describe(answer, (performance.now() - startMs) / 1000));
    return run ? ExitCode.ok : ExitCode.findings;
  },
};
