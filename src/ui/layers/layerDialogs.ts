import type { ComponentType } from 'react';

export const layerDialogs: Readonly<Record<string, ComponentType>> = {};
