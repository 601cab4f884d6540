import type { ComponentType } from 'react';
import { DamageDialog } from './DamageDialog.tsx';

export const damageDialogs: Readonly<Record<string, ComponentType>> = { damageReport: DamageDialog };
