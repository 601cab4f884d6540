import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { root, toolPath } from '../../scripts/lib/run.mjs';
import { writeMap } from '../../src/mapfile/index.ts';
import { formatAddress } from '../../src/net/address.ts';
import { stockMapPath } from '../../src/testing/corpus.ts';
import { writeDemo } from '../../src/testing/demoWriter.ts';
import { loadsInTeeworlds, startServer } from '../../src/testing/gameServers.ts';
import { generatedGame } from '../../src/testing/generatedGame.ts';
import { HALL, courseOf } from '../../src/testing/playCourse.ts';
import { openMap } from '../support/files.ts';
import { expectDm1WithArt } from '../support/pictures.ts';
import { expect, test } from '../support/test.ts';
import { install, npm, outputOf, type Installation } from './installation.ts';

/** Media are the game's sounds and the manual's pictures, which packing does not make smaller. */
const MOST_PACKED_BYTES = { media: 4e6, rest: 15e6 };
const dm1 = readFileSync(stockMapPath('maps/dm1.map'));

const TYPED_USE = `
import { getTile, newMap, readMap, setTile, transact, writeMap, type MapDocument } from 'teesmith';

const map: MapDocument = transact(newMap(), (edit) => setTile(edit, 'tele', 1, 2, { id: 26, number: 7 }));
export const id: number | undefined = getTile(readMap(writeMap(map)).map, 'tele', 1, 2).id;
// @ts-expect-error Without real types this would pass.
export const wrong: string = writeMap(map);
`;

let folder: string;
let packed: { filename: string; size: number; files: { path: string; size: number }[] } | undefined;

test.beforeAll(() => {
  // Like many a user's folder, its name has a space and a letter that is not ASCII.
  folder = mkdtempSync(join(tmpdir(), 'teesmith ö-'));
  outputOf(folder, 'git', 'clone', '--quiet', root, 'clone');
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

function pack(): NonNullable<typeof packed> {
  return (packed ??= JSON.parse(npm(join(folder, 'clone'), 'pack', '--json'))[0]);
}

const SOURCES = {
  tarball: () => join(folder, 'clone', pack().filename),
  git: () => `git+${pathToFileURL(root).href}`,
};

/** Runs a command that serves the editor, for as long as `visit` takes. */
async function serving(
  { start }: Installation,
  args: string[],
  visit: (url: string) => Promise<void>,
): Promise<void> {
  const server = start(...args, '--port', '0');
  try {
    const [output] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(output)).toContain('Teesmith is running at');
    await visit(/http:\S+/.exec(String(output))![0]);
  } finally {
    server.kill();
  }
}

const expectEditor = (installation: Installation, page: Page): Promise<void> =>
  serving(installation, ['serve', 'dm1.map'], async (url) => {
    await page.goto(url);
    await expectDm1WithArt(page);
    await page.screenshot({ path: test.info().outputPath('dm1.png') });
    const [manual] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('F1')]);
    await manual.getByRole('searchbox').fill('tune zones');
    await manual.getByRole('list', { name: 'Results' }).getByRole('link').first().waitFor();
    await manual.close();
  });

/** An edit reaches a guest, who has nothing but the link. */
const expectHost = (installation: Installation, page: Page, browser: Browser): Promise<void> =>
  serving(installation, ['host', '--data', 'rooms'], async (url) => {
    await page.goto(url);
    await openMap(page, stockMapPath('maps/dm1.map'));
    const { editUrl } = await page.evaluate(() => window.teesmith.share());
    await page.evaluate(() => window.teesmith.setTile('game', 20, 20, { id: 3 }));
    const guest = await browser.newPage();
    await guest.goto(editUrl);
    await guest.getByTestId('room-status').waitFor();
    await expect.poll(() => guest.evaluate(() => window.teesmith.getTile('game', 20, 20).id)).toBe(3);
    await guest.close();
  });

function expectDressRouteAndPlay({ project, run }: Installation): void {
  const json = (...args: string[]) => JSON.parse(run(...args, '--json'));
  writeFileSync(join(project, 'hall.map'), writeMap(courseOf(HALL)));
  expect(json('dress', 'hall.map', 'dressed.map', '--theme', 'grass').changedCells).toBeGreaterThan(0);
  const { raceTicks } = json('route', 'dressed.map', '-o', 'route.json', '--ticks', '50000');
  expect(json('play', 'dressed.map', 'route.json')).toMatchObject({ finished: true, raceTicks });
}

async function expectCommands({ project, run }: Installation): Promise<void> {
  const json = (...args: string[]) => JSON.parse(run(...args, '--json'));
  const bytesOf = (path: string): Buffer => readFileSync(join(project, path));
  expect(json('info', 'dm1.map').bytes).toBe(dm1.length);
  expect(json('check', 'dm1.map')[0].file).toBe('dm1.map');
  expect(json('diff', 'dm1.map', 'dm1.map').same).toBe(true);
  run('optimize', 'dm1.map', 'small.map');
  expect(bytesOf('small.map').length).toBeLessThan(dm1.length);

  // Converting embeds the art that came with the package.
  run('convert', 'dm1.map', 'seven.map', '--to', '0.7');
  expect((await loadsInTeeworlds(bytesOf('seven.map'))).loaded).toBe(true);
  run('extract', 'seven.map', 'parts');
  expect(readdirSync(join(project, 'parts'))).toContain('grass_main.png');

  writeFileSync(join(project, 'a.demo'), writeDemo(generatedGame('0.6', 2, 1), { mapBytes: dm1 }));
  expect(json('demo', 'a.demo').players).toEqual([{ id: 0, name: 'tee 0' }]);

  const server = await startServer('ddnet', { maps: { classic: dm1 } });
  try {
    expect(json('server', 'info', formatAddress(server.address)).map).toBe('classic');
    run('server', 'map', formatAddress(server.address), '-o', 'fetched.map');
    expect(bytesOf('fetched.map').equals(dm1)).toBe(true);
  } finally {
    await server.stop();
  }
}

/** The manual's examples assert what they do. */
function expectLibrary({ project, packageFolder }: Installation): void {
  const examples = [
    ...readFileSync(join(packageFolder, 'docs/library.md'), 'utf8').matchAll(/```js\n([^]*?)```/g),
  ];
  expect(examples.length).toBeGreaterThan(0);
  for (const [, code] of examples) {
    writeFileSync(join(project, 'example.js'), code);
    outputOf(project, process.execPath, 'example.js');
  }
  writeFileSync(join(project, 'typed.ts'), TYPED_USE);
  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const strictness = { strict: true, skipLibCheck: false, noEmit: true, lib: ['es2022'], types: [] };
    const config = { compilerOptions: { module, moduleResolution, ...strictness }, files: ['typed.ts'] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
    outputOf(project, process.execPath, toolPath('typescript', 'tsc'));
  }
}

test('the tarball holds the builds, the manual and the credits, and nothing else', () => {
  const { size, files } = pack();
  const paths = files.map(({ path }) => path);
  const isExpected = (path: string): boolean =>
    /^(dist\/(web|cli|lib)\/|docs\/|(LICENSE|README\.md|package\.json)$)/.test(path) &&
    !path.includes('.test.');
  expect(paths.filter((path) => !isExpected(path))).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'dist/cli/licenses.txt',
      'dist/web/art/CREDITS.txt',
      'dist/web/licenses/inter.txt',
      'dist/web/licenses/libraries.txt',
      'dist/web/licenses/manual.txt',
      'dist/web/manual/index.html',
    ]),
  );
  const mediaBytes = files.reduce((sum, file) => sum + (/\.(wv|webp)$/.test(file.path) ? file.size : 0), 0);
  expect(mediaBytes).toBeLessThan(MOST_PACKED_BYTES.media);
  expect(size - mediaBytes).toBeLessThan(MOST_PACKED_BYTES.rest);
  console.log(`${paths.length} files, ${(size / 1e6).toFixed(1)} MB packed`);
});

for (const [name, source] of Object.entries(SOURCES)) {
  for (const scope of ['local', 'global'] as const) {
    test(`a ${scope} install from ${name} works`, async ({ page, browser }) => {
      const installation = install(source(), scope, join(folder, `${scope} from ${name}`));
      copyFileSync(stockMapPath('maps/dm1.map'), join(installation.project, 'dm1.map'));
      await expectEditor(installation, page);
      await expectCommands(installation);
      expectDressRouteAndPlay(installation);
      await expectHost(installation, page, browser);
      if (scope === 'local') expectLibrary(installation);
    });
  }
}
