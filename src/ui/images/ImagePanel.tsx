import type { ReactElement } from 'react';

export function ImagePanel(): ReactElement | null {
  return null;
}
