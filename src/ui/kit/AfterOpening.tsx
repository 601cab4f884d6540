import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTab } from './hooks.ts';
import { Guarded } from '../shell/Guarded.tsx';

const BREATH_MS = 8;

let queue = Promise.resolve();

/** Builds its children once a map is drawn, each panel in a task of its own, so none holds up the first frame. */
export function AfterOpening({ children }: { readonly children: ReactNode }): ReactNode {
  const isOpen = useTab((tab) => !tab.opening) === true;
  const [isBuilt, setIsBuilt] = useState(false);
  useEffect(() => {
    if (!isOpen) return undefined;
    let isWanted = true;
    queue = queue.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
      if (isWanted) flushSync(() => setIsBuilt(true));
    });
    return () => {
      isWanted = false;
      setIsBuilt(false);
    };
  }, [isOpen]);
  return isOpen && isBuilt ? <Guarded>{children}</Guarded> : null;
}
