import type { ComponentType } from 'react';

export const helpDialogs: Readonly<Record<string, ComponentType>> = {};
