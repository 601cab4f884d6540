import type { ReactElement } from 'react';

export function SourcePanel(): ReactElement | null {
  return null;
}
