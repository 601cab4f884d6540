import fc from 'fast-check';
import { makeRoom } from '../../edit/parts/overhang.ts';
import { findTargets, prepareFor } from '../../edit/parts/part.ts';
import { numberedTiles, renumberPlaced } from '../../edit/parts/renumberPlaced.ts';
import { carryRiders } from '../../edit/parts/riders.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { copyBrush } from '../../edit/tiles/brush.ts';
import { groupShift } from '../../edit/tiles/groupShift.ts';
import { DEFAULT_PAINT, stampBrush } from '../../edit/tiles/paint.ts';
import { planRenumbering } from '../../edit/tiles/renumberBrush.ts';
import { TileId } from '../../model/catalogue.ts';
import { gridOf, physicsLayer } from '../../model/document.ts';
import { newId } from '../../model/ids.ts';
import { idsAt } from '../../model/members.ts';
import { plus } from '../../model/points.ts';
import { rectRegion } from '../../model/region.ts';
import { GAME_PLACEMENT as frame } from '../../model/view.ts';
import { anyIndex, anyRect, randomEdit, tileLayerAtIndex, within, type RandomEdit } from './randomEdit.ts';

export const partEdits: RandomEdit[] = [
  randomEdit(
    fc.record({ from: anyRect, to: anyRect, added: anyIndex }),
    (edit, { from, to, added }, names) => {
      const map = edit.settle();
      const part = copyBrush(map, [...map.grids.keys()], from, frame);
      const found = findTargets(map, part, frame, []).pieces;
      const pieces = found.map((id, at) =>
        at === added % found.length && part.pieces[at].origin ? newId('layer') : id,
      );
      names(
        'new.layer',
        'new.group',
        'header.groupIds',
        ...map.header.groupIds.map((id) => `${id}.layerIds`),
        ...[...map.grids.keys()]
          .filter((id) => pieces.includes(id))
          .map((id) => ({
            layerIds: [id],
            where: within({ ...from, ...plus(to, groupShift(map, id, frame)) }),
          })),
      );
      const { brush, layerIds } = prepareFor(edit, part, {
        targets: { pieces, quads: [], sounds: [] },
        frame,
        isAtHome: true,
      });
      stampBrush(edit, layerIds, brush, to, { ...DEFAULT_PAINT, frame });
    },
  ),
  randomEdit(anyRect, (edit, rect, names) => {
    setTile(edit, 'tele', 1, 1, { id: TileId.teleExit, number: 1 });
    const map = edit.settle();
    const placed = { layerIds: [...map.grids.keys()], region: rectRegion(rect), frame: undefined };
    const tiles = numberedTiles(map, placed);
    names({ layerIds: [physicsLayer(map, 'tele')?.id], where: within(rect), fields: ['number'] });
    if (tiles) renumberPlaced(edit, placed, planRenumbering(map, tiles, [{ space: 'tele', number: 1 }]));
  }),
  randomEdit(fc.record({ layer: anyIndex, more: fc.nat(9) }), (edit, { layer, more }, names) => {
    const layerId = tileLayerAtIndex(edit.map, layer);
    const { width, height } = gridOf(edit.settle(), layerId);
    names({ layerIds: [...edit.map.grids.keys()], to: (tile) => tile });
    makeRoom(edit, new Map([[layerId, { width: width + more, height }]]));
  }),
  randomEdit(anyRect, (edit, to, names) => {
    const map = edit.settle();
    const area = { x: -500, y: -500, width: 1000, height: 1000 };
    // The first member of each layer rides, since a made-up map seldom has one that lies over the game's tiles.
    const firsts = [...map.layers.values()].flatMap((layer) => {
      if (layer.type === 'tiles') return [];
      const [field, members] = layer.type === 'quads' ? ['quads', layer.quads] : ['sources', layer.sources];
      return members.length > 0 ? { layerId: layer.id, field, ids: idsAt(members, [0]) } : [];
    });
    const riders = new Map(firsts.map(({ layerId, ids }) => [layerId, ids]));
    names(...firsts.map(({ layerId, field }) => `${layerId}.${field}.0`));
    carryRiders(edit, riders, { frame, from: area, to, size: area, turns: ['clockwise'] });
  }),
];
