import { deleteSources, editSources, newSource } from '../../edit/sounds.ts';
import { WORLD_PER_TILE, type SoundSource } from '../../model/records.ts';
import type { Command } from '../../editor/commands/command.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { setClock } from '../../editor/view/clock.ts';
import { pickAndImportSounds } from './soundActions.ts';
import {
  activeSoundLayer,
  hasSource,
  reselectingSource,
  selectSource,
  selectedSource,
  soundSelectionStore,
  soundStore,
} from './soundState.ts';

function append(label: string, source: SoundSource): void {
  const layer = activeSoundLayer(requireTab());
  if (!layer) return;
  reselectingSource(() => {
    applyEdit(label, (transaction) => editSources(transaction, layer.id, (sources) => [...sources, source]));
    selectSource(layer.sources.length);
  });
}

function addSource(): void {
  const { x, y, width, height } = projectionOf(activePlacement(requireTab())).visible;
  const at = pointerStore.getState().input?.world ?? { x: x + width / 2, y: y + height / 2 };
  append('Add a sound source', newSource({ x: Math.round(at.x), y: Math.round(at.y) }));
}

function duplicateSource(): void {
  const source = selectedSource(requireTab())?.source;
  if (source)
    append('Duplicate a sound source', {
      ...source,
      position: { x: source.position.x + WORLD_PER_TILE, y: source.position.y + WORLD_PER_TILE },
    });
}

export function deleteSource(label = 'Delete a sound source'): void {
  const selected = selectedSource(requireTab());
  if (!selected) return;
  reselectingSource(() => {
    applyEdit(label, (transaction) => deleteSources(transaction, selected.layerId, [selected.index]));
    selectSource(undefined);
  });
}

function toggleSound(): void {
  const isOn = !soundStore.getState().isOn;
  soundStore.setState({ isOn });
  // Sound follows the map's clock, so with that paused there would be nothing to hear.
  if (isOn) setClock({ playing: true });
}

const onSources = {
  menu: ['Art', 'Sound sources>'],
  layerType: 'sounds',
  stores: [soundSelectionStore],
} as const;

export const soundCommands: readonly Command[] = [
  {
    id: 'view.sound',
    title: 'Play the map’s sounds',
    icon: 'sound',
    keys: ['Shift+V'],
    inViewer: true,
    menu: ['Art', 'listen'],
    stores: [soundStore],
    checked: () => soundStore.getState().isOn,
    run: toggleSound,
  },
  {
    id: 'sound.import',
    title: 'Import a sound…',
    icon: 'import',
    menu: ['Art', 'sounds'],
    run: pickAndImportSounds,
  },
  {
    ...onSources,
    id: 'source.add',
    title: 'Add a sound source',
    icon: 'add',
    keys: ['Q'],
    atPlace: true,
    run: addSource,
  },
  {
    ...onSources,
    id: 'source.duplicate',
    title: 'Duplicate the sound source',
    icon: 'duplicate',
    enabled: hasSource,
    run: duplicateSource,
  },
  {
    ...onSources,
    id: 'source.delete',
    title: 'Delete the sound source',
    icon: 'delete',
    keys: ['Delete', 'Backspace'],
    enabled: hasSource,
    run: () => deleteSource(),
  },
];
