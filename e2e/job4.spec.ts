import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { readMap, unpackBytes, writeMap } from '../src/mapfile/index.ts';
import { groupsInOrder } from '../src/model/document.ts';
import { newMap } from '../src/model/newRecords.ts';
import { Curve } from '../src/model/records.ts';
import { stockMapPath } from '../src/testing/corpus.ts';
import { chooseMenu, stage, typeInto } from './support/editor.ts';
import { dropFiles, openMap } from './support/files.ts';
import { choose, finishJob, press } from './support/jobs.ts';
import { countActions } from './support/actionCount.ts';
import { expect, test } from './support/test.ts';

/** Orange, with a margin of transparent black. */
function cloud(): Buffer {
  const png = new PNG({ width: 256, height: 128 });
  png.data.fill(0);
  for (let y = 4; y < 124; y++)
    for (let x = 4; x < 252; x++) png.data.set([250, 140, 20, 255], (y * 256 + x) * 4);
  return PNG.sync.write(png);
}

test('job 4: an animated backdrop', { tag: '@long' }, async ({ page, context }) => {
  const actions = await countActions(context);
  const start = writeMap(newMap());
  await openMap(page, start);
  await page.keyboard.press('p');
  await page.getByRole('row', { name: 'Background' }).click();
  await chooseMenu(page, 'Layer', 'Add group');
  await typeInto(page, 'Parallax X', 30);
  await typeInto(page, 'Parallax Y', 30);
  await chooseMenu(page, 'Layer', 'Add quad layer');
  await dropFiles(page, [{ name: 'cloud.png', bytes: cloud() }]);
  await expect(page.getByRole('row', { name: 'Quads' })).toContainText('cloud');

  await press(page, 'Add quad');
  await typeInto(page, 'Width', 400);
  await page.locator('.quad-shaping').getByText('Aspect ratio').click();
  for (let copy = 0; copy < 2; copy++) await press(page, 'Duplicate quads');
  await press(page, 'Slice a quad');
  const box = (await stage(page).boundingBox())!;
  for (const [x, y] of [
    [20, 10],
    [70, 10],
    [70, 50],
    [20, 50],
  ])
    await page.mouse.click(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
  await expect(page.getByRole('heading', { name: '1 of 4 selected' })).toBeVisible();

  const drawer = page.getByRole('region', { name: 'Envelopes' });
  await chooseMenu(page, 'Art', 'Envelopes', 'Add colour envelope');
  await stage(page).focus();
  await page.keyboard.press('Control+a');
  await page.getByRole('group', { name: 'Presets' }).getByText('Drift').click();
  await typeInto(page, 'Position stagger (ms)', 2000);
  await press(page, 'Edit position envelope');
  await typeInto(page, 'Loop', 8000);
  await drawer.locator('[data-key="1 0"]').click({ force: true });
  await typeInto(page, 'X', 200);

  await press(page, 'Play animations');
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await expect(page.getByTestId('clock')).toHaveText('8.0 s');
  await press(page, 'Proof frames');
  await page.getByRole('tab', { name: 'Properties' }).click();
  await page.getByText('Clip to a rectangle').click();
  await typeInto(page, 'Clip width', 900);
  await page.getByRole('tab', { name: 'Edit' }).click();

  await chooseMenu(page, 'Layer', 'Add sound layer');
  const [sound] = readMap(readFileSync(stockMapPath('maps/Sunny Side Up.map'))).map.sounds.values();
  await dropFiles(page, [{ name: 'wind.opus', bytes: unpackBytes(sound.data) }]);
  await expect(page.getByRole('row', { name: 'Sounds' })).toContainText('wind');
  await press(page, 'Add a sound source');
  await choose(page, 'Motion', /Drift/);
  await drawer.getByRole('option', { name: /Colou?r 1/ }).click();
  await drawer.getByRole('button', { name: 'Delete envelope' }).click();

  expect(await actions()).toBe(44);
  const saved = await finishJob(page, start);
  const [, group, game] = groupsInOrder(saved);
  expect([group.parallax, group.clipped, group.clip.width, game.name]).toEqual([
    { x: 30, y: 30 },
    true,
    900,
    'Game',
  ]);
  const [{ quads, image }, { sources }] = group.layerIds.map((id) => saved.layers.get(id));
  const [envelope, ...others] = saved.envelopes.values();
  expect(others).toEqual([]);
  expect(envelope.points.map(({ timeMs, values }) => [timeMs, values[0]])).toEqual([
    [0, 0],
    [4000, 200],
    [8000, 0],
  ]);
  expect(envelope.points.slice(0, 2).map(({ curve }) => curve)).toEqual([Curve.smooth, Curve.smooth]);
  expect(quads.map((quad) => quad.positionEnvelope)).toEqual(
    [0, 2000, 4000, 6000].map((offsetMs) => ({ envelope: envelope.id, offsetMs })),
  );
  expect(sources).toMatchObject([{ loop: true, positionEnvelope: { envelope: envelope.id } }]);
  const [topLeft, , , bottomRight] = quads[0].corners;
  expect([bottomRight.x - topLeft.x, bottomRight.y - topLeft.y]).toEqual([400, 200]);
  expect(quads[3].corners.every(({ u, v }) => u > 0 && u < 1 && v > 0 && v < 1)).toBe(true);
  expect([...unpackBytes(saved.images.get(image).pixels).subarray(0, 4)]).toEqual([250, 140, 20, 0]);
});
