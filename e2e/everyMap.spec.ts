import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { hasCorpus, sharedMaps, stockMaps } from '../src/testing/corpus.ts';
import { stage } from './support/editor.ts';
import { exportedBytes, openMap } from './support/files.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 900, height: 400 } });

for (const [title, maps] of [
  ['stock', stockMaps()],
  ['shared', sharedMaps()],
] as const) {
  test(`every ${title} map opens, draws and exports as the same bytes`, async ({ page }) => {
    test.skip(title === 'shared' && !hasCorpus);
    test.setTimeout(400_000);
    let previousPicture = Buffer.alloc(0);
    for (const { name, path } of maps) {
      if (name.includes('ctf1_2007')) {
        await expect(openMap(page, path)).rejects.toThrow(/2007/);
        continue;
      }
      await openMap(page, path);
      const picture = await page.screenshot({ clip: (await stage(page).boundingBox())! });
      const colours = new Set(new Uint32Array(new Uint8Array(PNG.sync.read(picture).data).buffer));
      expect(colours.size, `colours in ${name}`).toBeGreaterThan(50);
      expect(picture.equals(previousPicture), `${name} replaced the picture`).toBe(false);
      previousPicture = picture;
      expect(readFileSync(path).equals(await exportedBytes(page)), `${name} is unchanged`).toBe(true);
      await page.evaluate(() => window.teesmith.close());
    }
  });
}
