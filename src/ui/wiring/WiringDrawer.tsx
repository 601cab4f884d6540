import type { ReactElement } from 'react';

export function WiringDrawer(): ReactElement | null {
  return null;
}
