import type { ComponentType } from 'react';

export const settingsDialogs: Readonly<Record<string, ComponentType>> = {};
