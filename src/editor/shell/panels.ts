import { createStore } from 'zustand/vanilla';
import type { Component } from './component.ts';
import { contributions } from './contributions.ts';

/** Their keys are the tabs that exist. A feature adds its own by declaring the interface again. */
export interface Drawers {}
export interface ContentsTabs {}

export type DrawerId = keyof Drawers;
export type ContentsTabId = keyof ContentsTabs;

export interface PanelTab<Id> {
  readonly id: Id;
  readonly title: string;
  readonly Content: Component;
}

export interface DrawerTab extends PanelTab<DrawerId> {
  /** Lower ranks are further left. */
  readonly rank: number;
  /** Tabs with the same word here stand together in the menu. */
  readonly menuGroup?: string;
  /** Shown after the title, also while the drawer is shut. */
  readonly Badge?: Component;
}

export const drawerTabs = contributions<DrawerTab>();
export const contentsTabs = contributions<PanelTab<ContentsTabId>>();

interface PanelState {
  /** Null while the drawer is shut. */
  readonly drawerId: DrawerId | null;
  /** Null stands for the first. */
  readonly contentsTab: ContentsTabId | null;
  readonly inspectorTab: 'edit' | 'properties';
  /** The side panel that is open on a phone, where one at most is. */
  readonly sheet: 'Layers' | 'Inspector' | null;
  readonly panelsHidden: boolean;
}

export const panelStore = createStore<PanelState>(() => ({
  drawerId: null,
  contentsTab: null,
  inspectorTab: 'edit',
  sheet: null,
  panelsHidden: false,
}));

export function showDrawer(drawerId: DrawerId | null): void {
  panelStore.setState(({ sheet }) => ({ drawerId, sheet: drawerId ? null : sheet, panelsHidden: false }));
}

/** Brings a tab into sight, also on a phone and while the interface is hidden. */
export function showContents(contentsTab: ContentsTabId): void {
  panelStore.setState({ contentsTab, sheet: 'Layers', panelsHidden: false });
}

export function showInspector(inspectorTab: PanelState['inspectorTab']): void {
  panelStore.setState({ inspectorTab, sheet: 'Inspector', panelsHidden: false });
}
