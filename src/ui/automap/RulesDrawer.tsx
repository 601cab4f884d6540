import type { ReactElement } from 'react';

export function RulesDrawer(): ReactElement | null {
  return null;
}
