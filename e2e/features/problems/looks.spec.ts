import { readFileSync } from 'node:fs';
import { readMap, writeMap } from '../../../src/mapfile/index.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { floorsOf, withFault } from '../../../src/testing/plantedFaults.ts';
import { diffMaps } from '../../../src/review/diff/diffMaps.ts';
import { chooseMenu } from '../../support/editor.ts';
import { openMap } from '../../support/files.ts';
import { currentMap } from '../../support/jobs.ts';
import { expect, test } from '../../support/test.ts';

test(
  'a fake wall in dm1 fails the release checklist until it is dressed away',
  { tag: '@long' },
  async ({ page }) => {
    const { map } = readMap(new Uint8Array(readFileSync(stockMapPath('maps/dm1.map'))));
    const floors = floorsOf(map);
    const faulty = writeMap(withFault(map, 'fake-wall', floors[floors.length >> 1]));
    await openMap(page, faulty);
    await chooseMenu(page, 'Map', 'Release checklist…');
    const [toFix, passed] = ['To fix', 'Passed'].map((name) => page.getByRole('region', { name }));
    await expect(toFix).toContainText('Open air looks like a wall');
    await toFix.getByRole('button', { name: 'Dress', exact: true }).click();
    await expect(passed).toContainText('Walls and dangers are marked');
    expect(diffMaps(readMap(faulty).map, await currentMap(page)).length).toBeGreaterThan(0);
  },
);
