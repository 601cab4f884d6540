import type { PointerShortcut } from '../../editor/input/tool.ts';
import { effectiveGroup, gridOf, groupsInOrder, layerOf } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { distance } from '../../model/points.ts';
import { WORLD_PER_TILE, type Point, type Quad, type Rect } from '../../model/records.ts';
import { idAt } from '../../model/tileGrid.ts';
import { activeLayer, undrawnIds } from '../../editor/tabs/layerSelection.ts';
import { notify } from '../../editor/shell/notices.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { reveal } from './treeActions.ts';

function inTriangle(point: Point, ...corners: Point[]): boolean {
  const sides = corners.map((from, at) => {
    const to = corners[(at + 1) % 3];
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  });
  return sides.some((side) => side > 0) !== sides.some((side) => side < 0);
}

const inQuad = (point: Point, { corners: [a, b, c, d] }: Quad): boolean =>
  inTriangle(point, a, b, d) || inTriangle(point, a, d, c);

const inRect = ({ x, y }: Point, rect: Rect): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

/** The shown layers with a tile or quad at that spot, the one drawn last first. Quads count where they rest. */
function layersAt(tab: MapTab, screen: Point): LayerId[] {
  const { map } = tab;
  const undrawn = undrawnIds(tab);
  return groupsInOrder(map)
    .flatMap((stored) => {
      const group = effectiveGroup(map, stored);
      if (undrawn.has(group.id) || (group.clipped && !inRect(projectionOf().toWorld(screen), group.clip)))
        return [];
      const world = projectionOf(group).toWorld(screen);
      const [x, y] = [Math.floor(world.x / WORLD_PER_TILE), Math.floor(world.y / WORLD_PER_TILE)];
      return group.layerIds.filter((id) => {
        const layer = layerOf(map, id);
        if (undrawn.has(id)) return false;
        if (layer.type === 'quads') return layer.quads.some((quad) => inQuad(world, quad));
        return layer.type === 'tiles' && idAt(gridOf(map, id), x, y) !== 0;
      });
    })
    .reverse();
}

const SAME_SPOT_PX = 4;
let lastScreen: Point | null = null;

/** Picking again at the same spot goes one layer deeper. */
export function pickLayerAt(screen: Point): void {
  const tab = requireTab();
  const ids = layersAt(tab, screen);
  const isRepeat = lastScreen !== null && distance(screen, lastScreen) <= SAME_SPOT_PX;
  lastScreen = screen;
  if (ids.length === 0) return notify('info', 'No shown layer has a tile or quad there.');
  const current = isRepeat ? ids.findIndex((id) => id === activeLayer(tab)?.id) : -1;
  reveal(ids[(current + 1) % ids.length]);
}

export const layerPicking: PointerShortcut = {
  press({ screen, mod }, button) {
    if (button !== 'secondary' || !mod) return false;
    pickLayerAt(screen);
    return true;
  },
};
