import type { ReactElement } from 'react';

export function QuadPanel(): ReactElement | null {
  return null;
}
