import type { ComponentType } from 'react';

export const autosaveDialogs: Readonly<Record<string, ComponentType>> = {};
