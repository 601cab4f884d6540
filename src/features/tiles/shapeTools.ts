import { ellipseRegion, outlineOf, tilesAlong } from '../../edit/tiles/shapes.ts';
import type { Brush } from '../../edit/tiles/brush.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Point, Rect } from '../../model/records.ts';
import { rectBetween, rectOfTile, rectRegion, type Region } from '../../model/region.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { dropBrush, usableBrush } from './brushState.ts';
import { PENS, type Pen } from '../../editor/view/overlayPainter.ts';
import { spanDrag } from '../../editor/input/drags.ts';
import { paintEdit, stampEdit } from './tileEdits.ts';
import type { Tool } from '../../editor/input/tool.ts';

type ShapeEdit = (tab: MapTab, brush: Brush | null, from: Point, to: Point) => Operation;

const penFor = (tab: MapTab): Pen => (usableBrush(tab) ? PENS.cursor : PENS.erase);

function shapeTool(names: Pick<Tool, 'id' | 'title' | 'icon' | 'keys'>, edit: ShapeEdit): Tool {
  return {
    ...names,
    layerType: 'tiles',
    usesBrush: true,
    hint: (tab) =>
      usableBrush(tab) ? `Drag to draw the ${names.id} with the brush` : `No brush: the ${names.id} erases`,
    press: (input, tab) =>
      spanDrag(input, names.title, penFor(tab), (from, to) => edit(tab, usableBrush(tab), from, to)),
    draw: (painter, input, tab) => input && painter.tileRect(rectOfTile(input.tile), penFor(tab)),
    secondaryClick: dropBrush,
  };
}

function areaEdit(regionIn: (rect: Rect) => Region): ShapeEdit {
  return (tab, brush, from, to) => {
    const rect = rectBetween(from, to);
    return paintEdit(
      tab,
      brush,
      preferenceStore.getState().hollowShapes ? outlineOf(regionIn(rect)) : regionIn(rect),
      rect,
    );
  };
}

const lineEdit: ShapeEdit = (tab, brush, from, to) => (transaction) => {
  for (const tile of tilesAlong(from, to)) stampEdit(tab, brush, tile)(transaction);
};

export const shapeTools: readonly Tool[] = [
  shapeTool({ id: 'line', title: 'Line', icon: 'line', keys: ['L'] }, lineEdit),
  shapeTool({ id: 'rectangle', title: 'Rectangle', icon: 'rectangle', keys: ['U'] }, areaEdit(rectRegion)),
  shapeTool({ id: 'ellipse', title: 'Ellipse', icon: 'ellipse', keys: ['O'] }, areaEdit(ellipseRegion)),
];
