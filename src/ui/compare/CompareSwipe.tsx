import type { ReactElement } from 'react';

export function CompareSwipe(): ReactElement | null {
  return null;
}
