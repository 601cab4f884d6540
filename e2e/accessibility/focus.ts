import type { Page } from '@playwright/test';

/** Gives the focus to every Tab stop under `within`, and lists those on which no ring appears. */
export async function stopsWithoutRing(page: Page, within = 'body'): Promise<string[]> {
  // Rings show only after a key. This one is bound to nothing.
  await page.keyboard.press('Pause');
  return page.evaluate(async (selector) => {
    const before = document.activeElement as HTMLElement;
    const isRinged = (element: Element): boolean => {
      const [own, after] = [getComputedStyle(element), getComputedStyle(element, '::after')];
      const hasSize = element.getBoundingClientRect().width > 0;
      return (
        hasSize &&
        ((own.outlineStyle === 'solid' && own.outlineWidth === '2px') || after.borderTopWidth === '2px')
      );
    };
    // A checkbox or slider has a hidden input, and shows the ring on a part beside it.
    const partsOf = (element: Element): Element[] => {
      const control = element.closest('.checkbox, .slider-thumb');
      if (control) return [control, ...control.children];
      return [...(element.shadowRoot?.children ?? [element])];
    };
    const missing = [];
    const stops = [
      ...document.querySelectorAll<HTMLElement>(
        `${selector} :is(a, button, input, textarea, summary, [tabindex])`,
      ),
    ];
    for (const stop of stops.filter(({ tabIndex }) => tabIndex >= 0)) {
      stop.focus({ preventScroll: true });
      // The map's ring shows only after Tab itself, and has a test of its own.
      if (stop.matches('.stage')) continue;
      // A list hands the focus on to a row, and React marks it a moment later.
      const showsRing = (): boolean => partsOf(document.activeElement!).some(isRinged);
      await Promise.resolve();
      if (!stop.contains(document.activeElement)) continue;
      for (let frames = 0; frames < 10 && !showsRing(); frames++) await new Promise(requestAnimationFrame);
      if (!showsRing()) missing.push(stop.outerHTML.slice(0, 160));
    }
    before.focus({ preventScroll: true });
    return missing;
  }, within);
}
