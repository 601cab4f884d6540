import type { ReactElement } from 'react';

export function CompareDrawer(): ReactElement | null {
  return null;
}
