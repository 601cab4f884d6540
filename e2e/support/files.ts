import { randomUUID } from 'node:crypto';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { test, type Page } from '@playwright/test';
import type { Point } from '../../src/model/records.ts';
import { downloadInFolder, dropByEvents, isFirefox } from './firefox.ts';

export type DroppedFile = { name: string; bytes: Uint8Array } | { name?: string; path: string };

interface FileApi {
  teesmith: {
    open(file: Blob, name: string): Promise<void>;
    exportMap(): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
  };
}

/** Loads the editor if the page is still blank, and waits until it can take a file. */
export async function appReady(page: Page): Promise<void> {
  if (page.url() === 'about:blank') await page.goto('./');
  await page.waitForFunction(() => 'teesmith' in window);
}

/** Always a copy, since Save may write back to a dropped file. */
async function pathOnDisk(file: DroppedFile): Promise<string> {
  const folder = test.info().outputPath(randomUUID());
  await mkdir(folder, { recursive: true });
  const path = join(folder, file.name ?? ('path' in file ? basename(file.path) : 'dropped'));
  await ('path' in file ? cp(file.path, path, { recursive: true }) : writeFile(path, file.bytes));
  return path;
}

async function dropAsTheDesktop(page: Page, files: string[], point: Point): Promise<void> {
  const data = { items: [], files, dragOperationsMask: 1 };
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, ...point, data });
  }
  await devtools.detach();
}

/** Drags files from disk onto the page, by default its middle. Does not wait for them to open. */
export async function dropFiles(page: Page, files: DroppedFile[], at?: Point): Promise<void> {
  await appReady(page);
  const point = at ?? (await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 })));
  const paths = await Promise.all(files.map(pathOnDisk));
  await (isFirefox() ? dropByEvents : dropAsTheDesktop)(page, paths, point);
}

/** Opens a map through the scripting API, and resolves once it is drawn. */
export async function openMap(page: Page, pathOrBytes: string | Uint8Array, name?: string): Promise<void> {
  await appReady(page);
  const isPath = typeof pathOrBytes === 'string';
  const body = isPath ? await readFile(pathOrBytes) : Buffer.from(pathOrBytes);
  const url = new URL(`test-file/${randomUUID()}`, page.url()).href;
  await page.route(url, (route) => route.fulfill({ body }), { times: 1 });
  await page.evaluate(
    async (file) => {
      const blob = await (await fetch(file.url)).blob();
      await (window as unknown as FileApi).teesmith.open(blob, file.name);
    },
    { url, name: name ?? (isPath ? basename(pathOrBytes) : 'test.map') },
  );
  // The tools are built after the first frame. In a narrow window they wrap, which resizes the canvas.
  const toolBar = page.locator('.tool-bar');
  if ((await toolBar.count()) === 0) return;
  await toolBar.locator('button').first().waitFor({ state: 'attached' });
  await page.evaluate(
    () => new Promise((laidOut) => requestAnimationFrame(() => requestAnimationFrame(laidOut))),
  );
}

/** The bytes of `teesmith.exportMap()`. */
export async function exportedBytes(page: Page): Promise<Uint8Array> {
  const dataUrl = await page.evaluate(async () => {
    const blob = new Blob([await (window as unknown as FileApi).teesmith.exportMap()]);
    return new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(blob);
    });
  });
  return new Uint8Array(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
}

/** Presses Ctrl+S and reads the download. */
export async function savedBytes(page: Page): Promise<Uint8Array> {
  const save = (): Promise<void> => page.keyboard.press('ControlOrMeta+s');
  if (isFirefox()) return new Uint8Array(await readFile(await downloadInFolder(save)));
  const [download] = await Promise.all([page.waitForEvent('download'), save()]);
  return new Uint8Array(await readFile(await download.path()));
}

/** Answers the file chooser that `open` brings up. */
export async function chooseFiles(
  page: Page,
  files: Parameters<Page['setInputFiles']>[1],
  open: () => Promise<unknown>,
): Promise<void> {
  const chosen = page.waitForEvent('filechooser').then((chooser) => chooser.setFiles(files));
  // A key could overtake the request to intercept the chooser, whereas a script runs after it.
  await Promise.all([chosen, page.evaluate(() => undefined).then(open)]);
}
