import { setLayerImage } from '../../edit/images.ts';
import { addMissingLayers } from '../../edit/parts/addLayers.ts';
import { adoptImage } from '../../edit/parts/adoptAssets.ts';
import { originOf, type LayerOrigin } from '../../edit/parts/layerOrigin.ts';
import { sameImage } from '../../edit/parts/likeness.ts';
import { bundleQuads, placeBundle } from '../../edit/quads/quadBundle.ts';
import { layersForQuads } from '../../edit/quads/regionQuads.ts';
import { newId, type LayerId } from '../../model/ids.ts';
import { minus, plus } from '../../model/points.ts';
import { boundsOfQuads, centerOf } from '../../model/quadGeometry.ts';
import type { QuadLayer } from '../../model/records.ts';
import { checkedFields, type ClipboardKind } from '../../editor/clipboard/clipboardKind.ts';
import { OriginWriter, imagesFromData, originFromData } from '../../editor/clipboard/originData.ts';
import { bundleFromData } from '../../editor/clipboard/quadData.ts';
import { pastePoint } from '../../editor/clipboard/pastePoint.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { deleteSelectedQuads } from './quadCommands.ts';
import {
  activeQuadLayer,
  hasSelectedQuads,
  requireQuadLayer,
  reselectingQuads,
  selectQuads,
  selectedQuads,
} from './quadSelection.ts';

/** A layer that was just added has nothing that an image would spoil. */
const isBlank = (layer: QuadLayer | undefined): boolean => layer?.image === null && layer.quads.length === 0;

/**
 * The active quad layer, unless the quads come from another map and would lose their image there. Otherwise a layer
 * with their image, which may have to be made. Version 1 does not say where quads came from.
 */
function layerFor(tab: MapTab, origin: LayerOrigin | undefined, isAtHome: boolean): LayerId {
  if (!origin) return requireQuadLayer(tab).id;
  const active = activeQuadLayer(tab);
  if (active && (isAtHome || isBlank(active) || sameImage(origin, originOf(tab.map, active))))
    return active.id;
  return layersForQuads(tab.map, [{ origin }], origin)[0] ?? newId('layer');
}

export const quadClipboard: ClipboardKind = {
  name: 'quads',
  canCopy: hasSelectedQuads,
  copy(tab) {
    const writer = new OriginWriter();
    const origin = writer.origin(originOf(tab.map, requireQuadLayer(tab)));
    return {
      ...bundleQuads(tab.map, selectedQuads(tab)),
      fromTabId: tab.id,
      origin,
      images: writer.imageList(),
    };
  },
  cut: () => deleteSelectedQuads('Cut quads'),
  paste(data) {
    const [bundle, fields, tab] = [bundleFromData(data), checkedFields(data), requireTab()];
    const origin = fields.origin ? originFromData(fields.origin, imagesFromData(fields.images)) : undefined;
    const layerId = layerFor(tab, origin, fields.fromTabId === tab.id);
    const { x, y } = minus(pastePoint(tab.map, layerId, origin), centerOf(boundsOfQuads(bundle.quads)));
    const shift = { x: Math.round(x), y: Math.round(y) };
    let indices: number[] = [];
    reselectingQuads(() => {
      applyEdit('Paste quads', (edit) => {
        if (origin) addMissingLayers(edit, [{ type: 'quads', origin, layerId }]);
        if (origin && isBlank(activeQuadLayer(tab))) setLayerImage(edit, layerId, adoptImage(edit, origin));
        indices = placeBundle(edit, layerId, bundle, (point) => plus(point, shift));
      });
      if (activeQuadLayer(requireTab())?.id !== layerId) select(layerId);
      selectQuads(indices);
    });
  },
};
