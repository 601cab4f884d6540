import type { ComponentType } from 'react';

export const toolkitDialogs: Readonly<Record<string, ComponentType>> = {};
