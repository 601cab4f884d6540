import type { ReactElement } from 'react';

export function HistoryDrawer(): ReactElement | null {
  return null;
}
