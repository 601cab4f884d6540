import type { ComponentType } from 'react';

export const liveDialogs: Readonly<Record<string, ComponentType>> = {};
