import type { ReactElement } from 'react';

export function AutomapSection(): ReactElement | null {
  return null;
}
