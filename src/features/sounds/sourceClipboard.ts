import { addMissingLayers } from '../../edit/parts/addLayers.ts';
import { originOf } from '../../edit/parts/layerOrigin.ts';
import { sameSound } from '../../edit/parts/likeness.ts';
import {
  copySources,
  layersForSources,
  placeSources,
  type CopiedSources,
} from '../../edit/parts/regionSources.ts';
import { checkedFields, type ClipboardKind } from '../../editor/clipboard/clipboardKind.ts';
import { OriginWriter, soundsFromData } from '../../editor/clipboard/originData.ts';
import { pastePoint } from '../../editor/clipboard/pastePoint.ts';
import { sourcesFromData } from '../../editor/clipboard/sourceData.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { newId, type LayerId } from '../../model/ids.ts';
import { deleteSource } from './soundCommands.ts';
import {
  activeSoundLayer,
  hasSource,
  reselectingSource,
  selectSource,
  selectedSource,
} from './soundState.ts';

/** The active sound layer, unless the source comes from another map and would lose its sound there. */
function layerFor(tab: MapTab, copied: CopiedSources, isAtHome: boolean): LayerId {
  const active = activeSoundLayer(tab);
  if (active && (isAtHome || sameSound(copied.origin, originOf(tab.map, active)))) return active.id;
  return layersForSources(tab.map, [copied], copied.origin)[0] ?? newId('layer');
}

export const sourceClipboard: ClipboardKind = {
  name: 'sources',
  canCopy: hasSource,
  copy(tab) {
    const [layer, selected] = [activeSoundLayer(tab), selectedSource(tab)];
    if (!layer || !selected) throw new Error('Select a sound source first.');
    const copied = copySources(tab.map, layer, [selected.index], selected.source.position);
    const writer = new OriginWriter();
    return { ...copied, fromTabId: tab.id, origin: writer.origin(copied.origin), sounds: writer.soundList() };
  },
  cut: () => deleteSource('Cut a sound source'),
  paste(data) {
    const [{ sounds, fromTabId }, tab] = [checkedFields(data), requireTab()];
    const copied = sourcesFromData(data, soundsFromData(sounds));
    const layerId = layerFor(tab, copied, fromTabId === tab.id);
    const { x, y } = pastePoint(tab.map, layerId, copied.origin);
    reselectingSource(() => {
      applyEdit('Paste a sound source', (edit) => {
        addMissingLayers(edit, [{ type: 'sounds', origin: copied.origin, layerId }]);
        placeSources(edit, layerId, copied, { x: Math.round(x), y: Math.round(y) });
      });
      select(layerId);
      selectSource((activeSoundLayer(requireTab())?.sources.length ?? 0) - 1);
    });
  },
};
