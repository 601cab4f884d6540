import type { BrowserContext } from '@playwright/test';

/** Runs in the page. docs/development.md says what counts. */
function countInPage(): void {
  const FIELD = 'input:not([type=range], [type=checkbox], [type=radio], [type=file]), textarea';
  const isField = ({ target }: Event): boolean => target instanceof Element && target.matches(FIELD);
  let typingIn: EventTarget | null = null;
  window.actionCount = 0;
  const count = (type: string, isAction: (event) => boolean): void =>
    addEventListener(
      type,
      (event) => {
        if (!isAction(event)) return;
        window.actionCount++;
        typingIn = type === 'input' ? event.target : null;
      },
      { capture: true },
    );
  count('pointerdown', (event) => !isField(event));
  count('drop', () => true);
  count('input', (event) => (isField(event) && typingIn !== event.target) || event.target.type === 'file');
  count('keydown', (event) => {
    if (event.key === 'Enter') typingIn = null;
    return !/^(Shift|Control|Alt|Meta)$/.test(event.key) && (!isField(event) || event.ctrlKey);
  });
}

/** Counts a person's actions in the pages that load from now on. */
export async function countActions(context: BrowserContext): Promise<() => Promise<number>> {
  await context.addInitScript(countInPage);
  return async () => {
    const counts = await Promise.all(context.pages().map((page) => page.evaluate(() => window.actionCount)));
    return counts.reduce((sum, each) => sum + each, 0);
  };
}
