import { createStore } from 'zustand/vanilla';
import type { LayerId, MemberId, SoundId } from '../../model/ids.ts';
import type { PackedBytes, SoundLayer, SoundSource } from '../../model/records.ts';
import { activeLayer } from '../../editor/tabs/layerSelection.ts';
import { serviceSlot } from '../../editor/shell/serviceSlot.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import { withSelectionInStep } from '../../editor/tabs/stepSelections.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';

export interface SoundServices {
  pack(bytes: Uint8Array): Promise<PackedBytes>;
  unpack(data: PackedBytes): Promise<Uint8Array>;
  preview(data: PackedBytes, onEnded: () => void): Promise<{ stop(): void }>;
}

export const soundServices = serviceSlot<SoundServices>('sound');

interface SoundState {
  /** Whether the map plays from the camera. */
  readonly isOn: boolean;
  readonly volume: number;
  readonly previewedId: SoundId | null;
}

const GAME_MAP_VOLUME = 0.3;

export const soundStore = createStore<SoundState>(() => ({
  isOn: false,
  volume: GAME_MAP_VOLUME,
  previewedId: null,
}));

interface SoundSelection {
  readonly soundId: SoundId | null;
  readonly source: { readonly layerId: LayerId; readonly id: MemberId } | null;
}

export const soundSelectionStore = perTab<SoundSelection>(() => ({ soundId: null, source: null }));

export function activeSoundLayer(tab: MapTab | null): SoundLayer | undefined {
  const layer = activeLayer(tab);
  return layer?.type === 'sounds' ? layer : undefined;
}

export interface SelectedSource {
  readonly layerId: LayerId;
  readonly index: number;
  readonly source: SoundSource;
}

export function selectedSource(tab: MapTab | null): SelectedSource | undefined {
  const chosen = soundSelectionStore.getState().source;
  const layer = activeSoundLayer(tab);
  if (!chosen || layer?.id !== chosen.layerId) return undefined;
  const index = layer.sources.findIndex(({ id }) => id === chosen.id);
  return index < 0 ? undefined : { layerId: layer.id, index, source: layer.sources[index] };
}

/** Selects the source that is now at this place in the active layer, or none. */
export function selectSource(index: number | undefined): void {
  const layer = activeSoundLayer(requireTab());
  const id = index === undefined ? undefined : layer?.sources[index]?.id;
  soundSelectionStore.setState({ source: layer && id ? { layerId: layer.id, id } : null });
}

/** For an action that edits and then selects another source. */
export const reselectingSource = (action: () => void): void =>
  withSelectionInStep(soundSelectionStore, ({ source }) => ({ source }), action);

export const hasSource = (tab: MapTab | null): boolean => selectedSource(tab) !== undefined;

/** Returns whether there was a selected source to let go of. */
export function soundBackOut(): boolean {
  if (!hasSource(activeTab())) return false;
  selectSource(undefined);
  return true;
}
