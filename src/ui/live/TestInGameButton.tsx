import type { ReactElement } from 'react';

export function TestInGameButton(): ReactElement | null {
  return null;
}
