import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readMap, unpackBytes } from '../../../src/mapfile/index.ts';
import { effectiveGroup, groupOfLayer } from '../../../src/model/document.ts';
import { sourceGains } from '../../../src/model/soundMix.ts';
import { corpusPath, stockMapPath } from '../../../src/testing/corpus.ts';
import { ddnetTool } from '../../../src/testing/gameServers.ts';
import { chooseMenu, lookAt, typeInto } from '../../support/editor.ts';
import { appReady, dropFiles, openMap, savedBytes } from '../../support/files.ts';
import { press } from '../../support/jobs.ts';
import { expect, test } from '../../support/test.ts';

const SUNNY = stockMapPath('maps/Sunny Side Up.map');

test.beforeEach(async ({ page }) => {
  // Taps everything that reaches the speakers, and keeps the gain of each ear of the voices still playing.
  await page.addInitScript(() => {
    const { connect, disconnect } = Object.getOwnPropertyDescriptors(AudioNode.prototype);
    const ears = new Map();
    let analyser;
    AudioNode.prototype.connect = function (to, ...rest) {
      if (to instanceof ChannelMergerNode) ears.set(to, [...(ears.get(to) ?? []), this]);
      if (to instanceof AudioDestinationNode)
        connect.value.call(this, (analyser ??= new AnalyserNode(this.context)));
      return connect.value.call(this, to, ...rest);
    };
    AudioNode.prototype.disconnect = function () {
      ears.delete(this);
      disconnect.value.call(this);
    };
    window.gains = () =>
      [...ears.values()].map((pair) => pair.map((ear) => Number(ear.gain.value.toFixed(3))));
    window.isAudible = () => {
      const samples = new Float32Array(2048);
      analyser?.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample !== 0);
    };
  });
});

test('an imported sound plays with the gains of the formulas, and map_extract returns it unchanged', async ({
  page,
}, info) => {
  const [sound] = readMap(readFileSync(SUNNY)).map.sounds.values();
  const opus = Buffer.from(unpackBytes(sound.data));
  await appReady(page);
  await press(page, 'New map');
  await chooseMenu(page, 'Layer', 'Add sound layer');
  await dropFiles(page, [
    { name: 'song.mp3', bytes: Buffer.from('ID3 tune') },
    { name: 'birds.opus', bytes: opus },
  ]);
  await expect(page.getByRole('alert')).toContainText(/song\.mp3\. It is not an Opus file.*ffmpeg/);
  await expect(page.getByRole('row', { name: 'Sounds' })).toContainText('birds');
  const map = await lookAt(page, [20, 20]);
  await map.hover([22, 20]);
  await page.keyboard.press('q');
  for (const [label, value] of [
    ['Source X', 840],
    ['Source Y', 640],
    ['Falloff', 0],
  ] as const)
    await typeInto(page, label, value);
  await map.click([24, 20]);
  await page.keyboard.press('Shift+V');
  await expect.poll(() => page.evaluate(() => window.gains())).toEqual([[expect.closeTo(0.0375, 2), 0.075]]);
  await expect.poll(() => page.evaluate(() => window.isAudible())).toBe(true);
  await page.getByRole('tab', { name: 'Sounds' }).click();
  await lookAt(page, [60, 20]);
  await expect.poll(() => page.evaluate(() => window.gains())).toEqual([]);
  await press(page, 'Listen');
  await expect.poll(() => page.evaluate(() => window.gains())).toEqual([[0.3, 0.3]]);

  const folder = info.outputPath('extracted');
  mkdirSync(folder);
  writeFileSync(`${folder}/saved.map`, await savedBytes(page));
  execFileSync(ddnetTool('map_extract'), ['saved.map', '.'], { cwd: folder, env: { HOME: folder } });
  expect(readFileSync(`${folder}/birds.opus`).equals(opus)).toBe(true);
});

for (const { name, path, tag } of [
  { name: 'Sunny Side Up', path: SUNNY, tag: '@long' },
  { name: 'run_aquila_rift', path: corpusPath('maps/run_aquila_rift.map'), tag: [] },
]) {
  test(`${name} is heard at one of its sources`, { tag }, async ({ page }) => {
    test.skip(!path);
    await page.setViewportSize({ width: 900, height: 400 });
    const { map } = readMap(readFileSync(path));
    const places = [...map.layers.values()].flatMap((layer) =>
      layer.type === 'sounds' && layer.sound
        ? layer.sources.map((source) => ({ source, group: effectiveGroup(map, groupOfLayer(map, layer.id)) }))
        : [],
    );
    const { source } = places.find(
      ({ source, group }) =>
        source.loop &&
        source.delaySeconds === 0 &&
        sourceGains(map, source, group, source.position, 0).left > 0,
    );
    await openMap(page, path);
    await lookAt(page, [source.position.x / 32, source.position.y / 32]);
    await page.keyboard.press('Shift+V');
    await expect.poll(() => page.evaluate(() => window.isAudible())).toBe(true);
    await page.keyboard.press('p');
    await expect.poll(() => page.evaluate(() => window.gains())).toEqual([]);
  });
}
