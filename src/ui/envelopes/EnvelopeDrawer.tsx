import type { ReactElement } from 'react';

export function EnvelopeDrawer(): ReactElement | null {
  return null;
}
