import { useEffect, useMemo, useState } from 'react';
import type { RulesOutline } from '../../../edit/automap/outline.ts';
import { attempt } from '../../../editor/shell/notices.ts';
import { outlineOf, quickOutline } from '../passes.ts';
import { ruleSetOf } from '../rulesLibrary.ts';

const TYPING_PAUSE_MS = 200;
const NO_RULES: RulesOutline = { configs: [], problems: [] };

/** Long rules are read in a worker when typing pauses. Until then this gives the outline of an earlier text. */
export function useOutline(
  name: string,
  text: string,
  savedText: string,
): RulesOutline & { isCurrent: boolean } {
  const quick = useMemo(() => quickOutline(text), [text]);
  const [read, setRead] = useState(() => ({
    text: savedText,
    outline: (ruleSetOf(name) ?? NO_RULES) as RulesOutline,
  }));
  const isCurrent = quick !== undefined || read.text === text;
  useEffect(() => {
    if (isCurrent) return undefined;
    let isWanted = true;
    const readText = async (): Promise<void> => {
      const outline = await outlineOf(text);
      if (isWanted) setRead({ text, outline });
    };
    const timer = setTimeout(() => attempt(readText), TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text, isCurrent]);
  return { ...(quick ?? read.outline), isCurrent };
}
