import type { ReactElement } from 'react';

export function SettingsDrawer(): ReactElement | null {
  return null;
}
