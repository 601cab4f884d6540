import { useDeferredValue, type ReactNode } from 'react';
import { useTab } from './hooks.ts';

/** Builds its children in the background once a map is drawn, so that panels never hold up the first frame. */
export function AfterOpening({ children }: { readonly children: ReactNode }): ReactNode {
  const isOpen = useTab((tab) => !tab.opening) === true;
  return useDeferredValue(isOpen) && isOpen ? children : null;
}
