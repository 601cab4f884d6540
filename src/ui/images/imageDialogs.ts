import type { ComponentType } from 'react';

export const imageDialogs: Readonly<Record<string, ComponentType>> = {};
