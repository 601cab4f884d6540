import { mkdir } from 'node:fs/promises';
import { cpus } from 'node:os';
import { expect, test } from '@playwright/test';
import { preview, type PreviewServer } from 'vite';
import { siteOfCommit } from '../../scripts/lib/commitBuild.mjs';
import { hasCorpus } from '../../src/testing/corpus.ts';
import { gather } from '../support/gather.ts';
import type { Bench, Figure } from './figure.ts';
import { startIdle } from './probes.ts';
import { formatTable, measuredCells } from './table.ts';

const { site, names, runs, against } = JSON.parse(process.env.TEESMITH_BENCH ?? '') as {
  site: string;
  names: string[];
  runs: number;
  against: string;
};

const serve = (outDir: string): Promise<PreviewServer> =>
  preview({ logLevel: 'warn', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });

const canRun = (figure: Figure): boolean => hasCorpus || !figure.needsCorpus;

async function chosenFigures(): Promise<Figure[]> {
  const figures = await gather<Figure>(/\/figures\/([^/]+)\.ts$/);
  const known = [...figures.keys()];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no figure "${unknown}". Choose from: ${known.join(', ')}.`);
  return (names.length > 0 ? names : known).map((name) => figures.get(name)!);
}

test('bench', async ({ browser, viewport }, info) => {
  const figures = await chosenFigures();
  const servers: { current: PreviewServer; released?: PreviewServer } = { current: await serve(site) };
  const bench: Bench = {
    site,
    scratch: info.outputPath('scratch'),
    async inBlankPage(act, { build = 'current' } = {}) {
      const server = (servers[build] ??= await serve(siteOfCommit(against)));
      const context = await browser.newContext({ viewport, baseURL: server.resolvedUrls?.local[0] });
      try {
        return await act(await context.newPage());
      } finally {
        await context.close();
      }
    },
    inFreshPage: (act, options) =>
      bench.inBlankPage((page) => startIdle(page).then(() => act(page)), options),
  };
  await mkdir(bench.scratch, { recursive: true });

  const samples = new Map<string, number[]>();
  const measurements = new Set(figures.filter(canRun).flatMap((figure) => figure.measurements));
  for (let run = 1; run <= runs; run++) {
    console.log(`Run ${run} of ${runs}`);
    for (const measure of measurements) {
      const taken = await measure(bench).catch((error: unknown) => {
        // The other figures are still worth having.
        expect.soft(error).toBeUndefined();
        return {};
      });
      console.log(
        `  ${Object.entries<number>(taken)
          .map(([name, value]) => `${name} ${+value.toFixed(2)}`)
          .join(', ')}`,
      );
      for (const [name, value] of Object.entries<number>(taken))
        samples.set(name, [...(samples.get(name) ?? []), value]);
    }
  }
  for (const server of Object.values(servers)) await server.close();

  const rows = figures.flatMap((figure) =>
    figure.rows.map((row) =>
      canRun(figure) ? measuredCells(row, samples) : [row.label, 'skipped', '', 'needs TEESMITH_CORPUS'],
    ),
  );
  console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}, software WebGL`);
  if (servers.released) console.log(`The released build is commit ${against}.`);
  console.log(`${formatTable(rows)}\n`);
});
