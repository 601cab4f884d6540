/** Scrolls a strip to one of its tabs: now, and whenever either changes its size. Returns what ends that. */
export function keepInSight(strip: HTMLElement, selector: string): () => void {
  const tab = strip.querySelector(selector);
  const observer = new ResizeObserver(() => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  for (const element of tab ? [strip, tab] : []) observer.observe(element);
  return () => observer.disconnect();
}

/** Marks the ends of a strip beyond which there is more to scroll to, for its style to fade them. */
export function markHiddenEnds(strip: HTMLElement | null): (() => void) | undefined {
  if (!strip) return undefined;
  const mark = (): void => {
    const { scrollLeft, scrollWidth, clientWidth } = strip;
    strip.toggleAttribute('data-more-left', scrollLeft > 1);
    strip.toggleAttribute('data-more-right', scrollWidth - clientWidth - scrollLeft > 1);
  };
  const sizes = new ResizeObserver(mark);
  // Observing anew reports after the next layout, whereas measuring at once would force one.
  const observe = (): void => {
    sizes.disconnect();
    for (const element of [strip, ...strip.children]) sizes.observe(element);
  };
  const children = new MutationObserver(observe);
  children.observe(strip, { childList: true });
  observe();
  strip.addEventListener('scroll', mark);
  return () => {
    sizes.disconnect();
    children.disconnect();
    strip.removeEventListener('scroll', mark);
  };
}
