import type { ComponentType } from 'react';

export const damageDialogs: Readonly<Record<string, ComponentType>> = {};
