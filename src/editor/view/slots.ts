import type { Layer } from '../../model/records.ts';
import type { Component } from '../shell/component.ts';
import { contributions } from '../shell/contributions.ts';
import type { Watchable } from '../shell/watchable.ts';
import { activeLayer } from '../tabs/layerSelection.ts';
import type { MapTab } from '../tabs/tabs.ts';

/** The places of the screen's frame that features fill. */
export type SlotId =
  | 'startTitle'
  | 'startScreen'
  | 'besideNewMap'
  | 'afterTabs'
  | 'topBar'
  /** The buttons of the embedded viewer. */
  | 'viewerBar'
  | 'toolOptions'
  /** The foot of the left panel. */
  | 'underContents'
  | 'statusButtons'
  | 'statusText'
  /** The inspector's two tabs. */
  | 'edit'
  | 'properties'
  /** Over the map, from back to front. A part in `time` takes the place of the animation's controls. */
  | 'underControls'
  | 'time'
  | 'overControls'
  | 'minimap';

export interface ScreenPart {
  readonly slot: SlotId;
  readonly Content: Component;
  /** With this it shows only while a map is open, and only while this holds. */
  shows?(tab: MapTab): boolean;
  /** Stores that `shows` reads, besides the tabs. */
  readonly stores?: readonly Watchable[];
}

export const screenParts = contributions<ScreenPart>();

export function onLayerType(type: Layer['type'] | undefined): (tab: MapTab) => boolean {
  return (tab) => activeLayer(tab)?.type === type;
}
