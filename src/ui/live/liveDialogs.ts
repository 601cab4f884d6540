import type { ComponentType } from 'react';
import { NeedsServeDialog, TestServerDialog } from './TestDialogs.tsx';

export const liveDialogs: Readonly<Record<string, ComponentType>> = {
  testServer: TestServerDialog,
  testNeedsServe: NeedsServeDialog,
};
