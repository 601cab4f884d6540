import { Curve, type Envelope } from '../../../../src/model/records.ts';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { changedDm1, openingStallMs, stallRow, stallWithAftermathMs } from '../../../bench/panels.ts';
import { openAtRest } from '../../../bench/probes.ts';

const envelope: Envelope = {
  id: 'envelope:long',
  name: 'Long',
  channels: 4,
  synchronized: true,
  points: Array.from({ length: 10_000 }, (_, at) => ({
    timeMs: at * 50,
    curve: Curve.smooth,
    values: [1, 2, 3, 4].map((channel) => 0.5 + Math.sin((at * channel) / 90) / 2),
    tangents: null,
  })),
};

const measure: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    const path = changedDm1(bench, 'Envelope', (map) => ({
      ...map,
      header: { ...map.header, envelopeIds: [envelope.id, ...map.header.envelopeIds] },
      envelopes: new Map(map.envelopes).set(envelope.id, envelope),
    }));
    await openAtRest(page, path);
    const opening = await openingStallMs(page, 'panel.envelopes', '.graph-key');
    const { x, y } = (await page.locator('.graph-key').nth(50).boundingBox())!;
    await page.mouse.move(x + 3, y + 3);
    await page.mouse.down();
    await page.waitForTimeout(500);
    const dragging = await stallWithAftermathMs(page, async () => {
      for (let step = 1; step <= 8; step++) {
        await page.mouse.move(x + 5 * step, y + 2 * step);
        await page.waitForTimeout(50);
      }
    });
    await page.mouse.up();
    const selecting = await stallWithAftermathMs(page, () => page.keyboard.press('a'));
    return { 'envelope opening': opening, 'envelope dragging': dragging, 'envelope selecting': selecting };
  });

export default {
  measurements: [measure],
  rows: [
    stallRow('An envelope of 10,000 keys, opened', 'envelope opening', 'command'),
    stallRow('The same, a key dragged', 'envelope dragging', 'input'),
    stallRow('The same, all keys selected', 'envelope selecting', 'command'),
  ],
} satisfies Figure;
