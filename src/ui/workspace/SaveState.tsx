import type { ReactElement } from 'react';
import { isUnsaved } from '../../editor/tabs.ts';
import { useTab } from '../kit/hooks.ts';

export function SaveState(): ReactElement {
  return (
    <span className="status-saved soft">{useTab(isUnsaved) ? 'Unsaved edits' : 'No unsaved edits'}</span>
  );
}
