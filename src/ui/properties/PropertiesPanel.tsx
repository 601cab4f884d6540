import type { ReactElement } from 'react';

export function PropertiesPanel(): ReactElement | null {
  return null;
}
