import type { Page } from '@playwright/test';
import type { Figure, Measurement, Row } from '../figure.ts';

interface Link {
  readonly map: string;
  readonly embedded: boolean;
  readonly atMost: number;
}

const LINKS: readonly Link[] = [
  { map: 'dm1', embedded: true, atMost: 0.45 },
  { map: 'dm1', embedded: false, atMost: 0.45 },
  { map: 'Tutorial', embedded: true, atMost: 0.6 },
  { map: 'Tutorial', embedded: false, atMost: 0.6 },
];

const nameOf = ({ map, embedded }: Link): string => `${map} in the ${embedded ? 'viewer' : 'editor'}`;

/** From the start of the navigation to the app's `map-drawn` mark, and until the controls are there as well. */
async function follow(page: Page, { map, embedded }: Link): Promise<{ frameMs: number; controlsMs: number }> {
  await page.goto(`./?map=art/maps/${map}.map${embedded ? '&embed=1' : ''}`, { waitUntil: 'commit' });
  const times = await page.waitForFunction(
    (controls) => {
      const [drawn] = performance.getEntriesByName('map-drawn');
      return (
        drawn &&
        document.querySelector(controls) && { frameMs: drawn.startTime, controlsMs: performance.now() }
      );
    },
    embedded ? '.embed-controls' : '.physics-switcher',
    { polling: 10, timeout: 120_000 },
  );
  return (await times.jsonValue())!;
}

const measure =
  (link: Link): Measurement =>
  async (bench) => {
    const before = await bench.inBlankPage((page) => follow(page, link), { build: 'released' });
    const now = await bench.inBlankPage((page) => follow(page, link));
    const name = nameOf(link);
    return {
      [`${name}: frame`]: now.frameMs,
      [`${name}: released frame`]: before.frameMs,
      [`${name}: controls`]: now.controlsMs,
      [`${name}: released controls`]: before.controlsMs,
    };
  };

const row = (link: Link, until: 'frame' | 'controls'): Row => ({
  label: `A link to ${nameOf(link)}: until the ${until === 'frame' ? 'first frame' : 'controls'}`,
  unit: 'ms',
  value: `${nameOf(link)}: ${until}`,
  baseline: `${nameOf(link)}: released ${until}`,
  atMost: until === 'frame' ? link.atMost : undefined,
});

export default {
  measurements: LINKS.map(measure),
  rows: [...LINKS.map((link) => row(link, 'frame')), ...LINKS.map((link) => row(link, 'controls'))],
} satisfies Figure;
