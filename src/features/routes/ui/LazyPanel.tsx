import { Suspense, lazy, type ReactElement } from 'react';

const SearchPanel = lazy(async () => ({ default: (await import('./SearchPanel.tsx')).SearchPanel }));

export function LazyPanel(): ReactElement {
  return (
    <Suspense>
      <SearchPanel />
    </Suspense>
  );
}
