import type { ReactElement } from 'react';

export function ProblemsBadge(): ReactElement | null {
  return null;
}
