import type { ComponentType } from 'react';
import { RecentMapsDialog } from './RecentMapsDialog.tsx';

export const autosaveDialogs: Readonly<Record<string, ComponentType>> = { recentMaps: RecentMapsDialog };
