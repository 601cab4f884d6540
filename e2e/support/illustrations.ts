import type { Locator, Page } from '@playwright/test';
import { stage } from './editor.ts';
import { expect } from './test.ts';

export type Side = 'above' | 'below' | 'left' | 'right';

/** Words that point at a place in the window. */
export interface Tag {
  readonly text: string;
  readonly at: readonly [xPx: number, yPx: number];
  readonly side: Side;
}

export interface Illustration {
  readonly shows: 'window' | 'map' | 'middle of the map' | 'map and inspector';
  readonly tags?: readonly Tag[];
  /** Controls to draw a ring around. */
  readonly rings?: readonly Locator[];
}

type Box = { x: number; y: number; width: number; height: number };

/** Runs in the page. Styles are set from script, because the page's policy allows no style attribute. */
function drawMarks({ tags, rings }: { tags: readonly Tag[]; rings: Box[] }): HTMLElement {
  const colour = '#e11d74';
  const sheet = document.body.appendChild(document.createElement('div'));
  const add = (xPx: number, yPx: number, style: string, text = '') => {
    const mark = sheet.appendChild(document.createElement('div'));
    mark.style.cssText = `position: fixed; z-index: 1000; pointer-events: none; left: ${xPx}px; top: ${yPx}px; ${style}`;
    mark.textContent = text;
  };
  const steps = { above: [0, -1], below: [0, 1], left: [-1, 0], right: [1, 0] };
  for (const { text, at, side } of tags) {
    const [dx, dy] = steps[side];
    const [gapPx, endPx] = [7, 24];
    const stem = `width: ${dx ? endPx - gapPx : 2}px; height: ${dy ? endPx - gapPx : 2}px; background: ${colour};`;
    const beyond = `translate: ${50 * dx - 50}% ${50 * dy - 50}%;`;
    add(at[0] + dx * gapPx, at[1] + dy * gapPx, stem + beyond);
    const pill = `padding: 2px 8px; border-radius: 6px; font-size: 14px; font-weight: 600; white-space: nowrap;`;
    add(
      at[0] + dx * endPx,
      at[1] + dy * endPx,
      `${pill} color: white; background: ${colour}; ${beyond}`,
      text,
    );
  }
  for (const { x, y, width, height } of rings)
    add(
      x,
      y,
      `width: ${width}px; height: ${height}px; border-radius: 6px; outline: 2px solid ${colour}; outline-offset: 3px;`,
    );
  return sheet;
}

/** Writes a picture for the manual, with its marks drawn over the page. */
export async function illustrate(page: Page, path: string, { shows, tags = [], rings = [] }: Illustration) {
  await expect(page.locator('.notice')).toHaveCount(0);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  // Resolves once the images have arrived and the map is drawn.
  await page.evaluate(() => window.teesmith.setView({}));
  const boxes = await Promise.all(rings.map((ring) => ring.boundingBox()));
  const marks = await page.evaluateHandle(drawMarks, { tags, rings: boxes });
  const map = await stage(page).boundingBox();
  const clips = {
    window: undefined,
    map,
    'middle of the map': { ...map, y: map.y + map.height * 0.1, height: map.height * 0.8 },
    'map and inspector': { ...map, width: page.viewportSize().width - map.x },
  };
  await page.screenshot({ path, clip: clips[shows], quality: 82 });
  await marks.evaluate((sheet) => sheet.remove());
}
