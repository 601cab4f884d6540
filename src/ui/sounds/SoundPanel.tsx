import type { ReactElement } from 'react';

export function SoundPanel(): ReactElement | null {
  return null;
}
