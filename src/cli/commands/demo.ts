import { parseArgs } from 'node:util';
import { readGameGrid } from '../../mapfile/gameGrid.ts';
import type { DemoSummary } from '../../replay/demoSummary.ts';
import { demoWorldAt, summariseDemo } from '../../replay/readDemo.ts';
import { TICKS_PER_SECOND, type GameEvent, type World } from '../../replay/world.ts';
import { ExitCode, type Command } from '../command.ts';
import { withDemoFile } from '../demoFiles.ts';
import { printError, printJson, printLines, showProgress } from '../output.ts';

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function describeEvent(event: GameEvent): string {
  if (event.type === 'chat') return `${event.clientId < 0 ? '***' : `${event.name}:`} ${event.text}`;
  return event.killerId === event.victimId
    ? `${event.victimName} died`
    : `${event.killerName} killed ${event.victimName}`;
}

const section = (title: string, lines: readonly string[]): string[] => [
  `${title}:${lines.length === 0 ? ' none' : ''}`,
  ...lines.map((line) => `  ${line}`),
];

function linesOf(summary: DemoSummary, world: World | undefined): string[] {
  const { mapName, mapSha256, firstTick, lastTick, players, events } = summary;
  return [
    `Map: ${mapName}${mapSha256 ? ` (SHA-256 ${mapSha256})` : ''}`,
    `Format: demo version ${summary.version}, protocol ${summary.protocol}`,
    `Length: ${clock(lastTick - firstTick)}, ticks ${firstTick} to ${lastTick}`,
    ...section(
      'Players',
      players.map(({ id, name }) => `${id} ${name}`),
    ),
    ...section(
      'Chat and kills',
      events.map((event) => `${clock(event.tick - firstTick)} ${describeEvent(event)}`),
    ),
    ...(world
      ? section(
          `Tees at tick ${world.tick}`,
          world.characters.map(({ id, x, y }) => `${id} at ${x}, ${y}`),
        )
      : []),
  ];
}

function jsonOf(summary: DemoSummary, world: World | undefined): object {
  const { mapName, mapSha256, firstTick, lastTick } = summary;
  return {
    mapName,
    mapSha256,
    firstTick,
    lastTick,
    players: summary.players.map(({ id, name }) => ({ id, name })),
    chat: summary.events
      .filter((event) => event.type === 'chat')
      .map(({ tick, clientId, text }) => ({ tick, clientId, text })),
    characters: world?.characters.map(({ id, x, y }) => ({ id, x, y })),
  };
}

export const demo: Command = {
  name: 'demo',
  usage: 'FILE [--tick N] [--json]',
  summary: "Print a demo's map, length, players and chat.",
  details:
    '--tick N adds where each tee is at that tick, in world units (32 to a tile).\nA demo that is cut short or damaged is read up to that point.',

  async run(args) {
    const options = { tick: { type: 'string' }, json: { type: 'boolean' } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length !== 1) throw new Error('"demo" takes one file.');
    const { tick } = values;
    if (tick !== undefined && !/^\d+$/.test(tick)) throw new Error('--tick takes a whole number.');
    await withDemoFile(positionals[0], async (opened) => {
      const gameGrid = tick && opened.mapBytes ? readGameGrid(opened.mapBytes) : undefined;
      const onProgress = (fraction: number): void => showProgress(`${Math.round(fraction * 100)} %`);
      const summary = await summariseDemo(opened, { onProgress }).finally(() => showProgress(''));
      const world = tick ? await demoWorldAt(opened.file, summary, Number(tick), gameGrid) : undefined;
      if (summary.isCutShort) printError(`The demo is cut short or damaged after tick ${summary.lastTick}.`);
      if (summary.omittedEventCount > 0)
        printError(
          `The demo has too many chat lines and kills; the last ${summary.omittedEventCount} are left out.`,
        );
      if (world && !gameGrid)
        printError('The demo holds no usable map, so tees are where the server last sent them.');
      if (values.json) printJson(jsonOf(summary, world));
      else for (const line of linesOf(summary, world)) printLines(line);
    });
    return ExitCode.ok;
  },
};
