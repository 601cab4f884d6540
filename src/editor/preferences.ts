import { createStore } from 'zustand/vanilla';
import type { EntitySheet } from '../model/scene.ts';

export interface Preferences {
  /** 0 is the design alone, 1 the physics alone; at 0.5 both are at full strength. */
  readonly physicsBlend: number;
  readonly entitySheet: EntitySheet;
  readonly showDetail: boolean;
  readonly parallaxZoom: boolean;
  readonly destructive: boolean;
  readonly allowUnused: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  physicsBlend: 0.2,
  entitySheet: 'ddnet',
  showDetail: true,
  parallaxZoom: true,
  destructive: true,
  allowUnused: false,
};

export const preferenceStore = createStore<Preferences>(() => DEFAULT_PREFERENCES);

export type Switchable = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

export function togglePreference(name: Switchable): void {
  preferenceStore.setState((preferences) => ({ [name]: !preferences[name] }));
}
