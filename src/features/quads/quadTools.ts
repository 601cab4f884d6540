import { deleteQuads } from '../../edit/quads/quadList.ts';
import { distance } from '../../model/points.ts';
import { OUTLINE_ORDER } from '../../model/quadGeometry.ts';
import type { Point } from '../../model/records.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Tool } from '../../editor/input/tool.ts';
import { wasChosen } from '../../editor/input/tools.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { selectCorners, toggledCorners } from './cornerSelection.ts';
import { cornerTool } from './cornerTool.ts';
import { boxDrag, handleDrag, moveDrag, textureDrag } from './quadDrags.ts';
import { handleAt, type Handle } from './quadHandles.ts';
import { REACH_PX, drawnQuad, quadsAt, worldPerScreen } from './quadPicking.ts';
import {
  editAndSelect,
  hasSelectedQuads,
  quadBackOut,
  requireQuadLayer,
  selectQuads,
  selectedIndices,
} from './quadSelection.ts';
import { sliceTool } from './sliceTool.ts';

function toggle(tab: MapTab, index: number | undefined): void {
  const indices = new Set(selectedIndices(tab));
  if (index !== undefined && !indices.delete(index)) indices.add(index);
  selectQuads(indices, tab);
}

/** A selected quad keeps the pointer under other quads, unless the pointer is on another's pivot. */
function grabbed(tab: MapTab, point: Point, under: readonly number[]): number {
  const selected = new Set(selectedIndices(tab));
  const { pivot } = drawnQuad(tab, requireQuadLayer().quads[under[0]]);
  if (distance(pivot, point) <= REACH_PX * worldPerScreen(tab)) return under[0];
  return under.find((index) => selected.has(index)) ?? under[0];
}

function cursorOf(handle: Handle): string {
  if (handle.kind !== 'scale') return handle.kind === 'rotate' ? 'grab' : 'pointer';
  const { x, y } = handle.side;
  return `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;
}

const editTool: Tool = {
  id: 'quads',
  title: 'Select and shape quads',
  icon: 'pointer',
  keys: ['V'],
  layerType: 'quads',
  hint: (tab) =>
    hasSelectedQuads(tab)
      ? 'Drag a quad or a handle · Shift+drag: pivot alone, or a corner’s texture · {quad.rotate} rotates · Alt: no snap'
      : 'Click a quad · Shift+drag a box to select several · {quad.add} adds a quad',
  isEmptyHanded: () => !wasChosen('quads'),
  cursor({ world }, tab) {
    const handle = handleAt(tab, world);
    return handle ? cursorOf(handle) : 'default';
  },
  press(input, tab) {
    const handle = handleAt(tab, input.world);
    const under = quadsAt(tab, input.world);
    const selected = selectedIndices(tab);
    // Clicking the same place again goes on to the quad beneath.
    const selectNext = (): void =>
      selectQuads([under[selected.length === 1 ? (under.indexOf(selected[0]) + 1) % under.length : 0]], tab);
    if (handle)
      return handleDrag(input, tab, handle, () => {
        if (handle.kind === 'corner')
          selectCorners(tab, input.shift ? toggledCorners(tab, [handle]) : [handle], selected);
        else if (handle.kind === 'pivot' && input.shift) toggle(tab, handle.index);
        else if (handle.kind === 'pivot') selectQuads([handle.index], tab);
      });
    if (input.shift) return boxDrag(input, tab, () => toggle(tab, under.at(0)));
    if (under.length === 0) return boxDrag(input, tab, () => selectQuads([]));
    const index = grabbed(tab, input.world, under);
    if (selected.includes(index)) return moveDrag(input, tab, index, selectNext);
    selectQuads([index]);
    return moveDrag(input, tab, index);
  },
  draw(painter, input, tab) {
    const index = input && !handleAt(tab, input.world) ? quadsAt(tab, input.world).at(0) : undefined;
    if (index === undefined) return;
    const { corners } = drawnQuad(tab, requireQuadLayer().quads[index]);
    painter.line(
      OUTLINE_ORDER.map((at) => corners[at]),
      PENS.cursor,
      true,
    );
  },
  secondaryClick({ world, shift }, tab) {
    const under = quadsAt(tab, world);
    if (!shift || under.length === 0) return quadBackOut();
    const index = grabbed(tab, world, under);
    editAndSelect('Delete quads', (edit, layerId, selected) => {
      deleteQuads(edit, layerId, selected.includes(index) ? selected : [index]);
      return [];
    });
    return true;
  },
};

const textureTool: Tool = {
  id: 'quadTexture',
  title: 'Move a quad’s texture',
  icon: 'image',
  keys: ['U'],
  layerType: 'quads',
  hint: () => 'Drag inside a quad to slide its picture',
  cursor: () => 'move',
  press(input, tab) {
    const under = quadsAt(tab, input.world);
    if (under.length === 0) return null;
    const index = grabbed(tab, input.world, under);
    if (!selectedIndices(tab).includes(index)) selectQuads([index]);
    return textureDrag(input, tab);
  },
};

export const quadTools: readonly Tool[] = [editTool, cornerTool, textureTool, sliceTool];
