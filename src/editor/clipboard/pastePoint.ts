import { placementFor } from '../../edit/parts/addLayers.ts';
import type { LayerOrigin } from '../../edit/parts/layerOrigin.ts';
import { effectiveGroup, groupOfLayer, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { centerOf } from '../../model/quadGeometry.ts';
import type { Point } from '../../model/records.ts';
import { pointerStore } from '../input/pointer.ts';
import { projectionOf } from '../view/camera.ts';

/**
 * Under the pointer, or in the middle of the view while the pointer is off the map.
 * The layer may be one that is yet to be made from its origin.
 */
export function pastePoint(map: MapContent, layerId: LayerId, origin: LayerOrigin | undefined): Point {
  const group = groupOfLayer(map, layerId);
  const projection = projectionOf(group ? effectiveGroup(map, group) : origin && placementFor(origin));
  const { input } = pointerStore.getState();
  return input ? projection.toWorld(input.screen) : centerOf(projection.visible);
}
