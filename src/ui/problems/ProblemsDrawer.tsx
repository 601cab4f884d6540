import type { ReactElement } from 'react';

export function ProblemsDrawer(): ReactElement | null {
  return null;
}
