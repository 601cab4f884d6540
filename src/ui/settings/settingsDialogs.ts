import type { ComponentType } from 'react';
import { MapInfoDialog } from './MapInfoDialog.tsx';

export const settingsDialogs: Readonly<Record<string, ComponentType>> = { mapInfo: MapInfoDialog };
