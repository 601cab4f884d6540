import { describe, expect, test, vi } from 'vitest';
import { EMPTY_CELL, makeCell } from '../../model/cells.ts';
import { gridOf, physicsLayer, type MapDocument } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { tilesWhere } from '../../model/gridScan.ts';
import { newMap } from '../../model/newRecords.ts';
import type { PhysicsKind } from '../../model/records.ts';
import { forEachPosition, rectRegion, regionArea, regionContains, type Region } from '../../model/region.ts';
import { cellAt, changedChunks, forEachChunk, gridRect, idAt } from '../../model/tileGrid.ts';
import { cellHash } from '../automap/hash.ts';
import { TOP_LEFT } from '../layers/resize.ts';
import { resizeMap } from '../layers/wholeMap.ts';
import { ensurePhysicsLayer } from '../physicsLayers.ts';
import { transact, type Transaction } from '../transaction.ts';
import { makeBrush, turnBrush } from './brush.ts';
import { carry, lift, turnFloating } from './floating.ts';
import { connectedRegion } from './flood.ts';
import { turnCell, turnPosition } from './orientation.ts';
import { DEFAULT_PAINT, eraseRegion, fillRegion } from './paint.ts';
import { ellipseRegion } from './shapes.ts';

/** Air, walls, a hookthrough, a teleporter, a speedup, a stopper, and a tile that no layer knows. */
const IDS = [0, 0, 0, 1, 3, 5, 26, 28, 60, 250];
const KINDS = ['game', 'front', 'tele', 'speedup'] as const;

function noise(salt: number): (x: number, y: number) => ReturnType<typeof makeCell> {
  return (x, y) => {
    const roll = cellHash(1, salt, 0, x, y);
    const id = IDS[roll % IDS.length];
    return id === 0 ? EMPTY_CELL : makeCell({ id, flags: roll % 16, number: roll % 7, angle: roll % 360 });
  };
}

const sized = (tiles: number): MapDocument =>
  transact(newMap(), (edit) => resizeMap(edit, { width: tiles, height: tiles }, TOP_LEFT));
const idOf = (map: MapDocument, kind: PhysicsKind) => physicsLayer(map, kind)!.id;

const noisy = transact(sized(90), (edit) =>
  KINDS.forEach((kind, salt) => {
    const cells = edit.cells(ensurePhysicsLayer(edit, kind));
    forEachPosition(rectRegion({ x: 0, y: 0, width: 60, height: 90 }), (x, y) =>
      cells.set(x, y, noise(salt)(x, y)),
    );
  }),
);

describe('painting in bulk gives what painting a row at a time does', () => {
  const regions = [
    rectRegion({ x: -5, y: 20, width: 110, height: 50 }),
    ellipseRegion({ x: 25, y: 27, width: 38, height: 36 }),
  ];
  function expectSame(paint: (edit: Transaction, region: Region) => void): void {
    for (const region of regions) {
      const whole = transact(noisy, (edit) => paint(edit, region));
      const byRows = transact(noisy, (edit) => {
        for (const row of region) paint(edit, new Map([row]));
      });
      for (const [id, grid] of whole.grids) expect(changedChunks(grid, byRows.grids.get(id)).length).toBe(0);
    }
  }

  test.each(KINDS)('in the %s layer', (kind) => {
    const brushes = [
      ...[0, 1, 5, 250].map((id) => makeBrush(kind, { width: 1, height: 1 }, () => makeCell({ id }))),
      makeBrush(kind, { width: 3, height: 5 }, noise(8)),
      makeBrush(kind === 'front' ? 'game' : kind, { width: 70, height: 66 }, noise(9)),
    ];
    const layerIds = [idOf(noisy, kind)];
    for (const options of [
      {},
      { destructive: false },
      { allowUnused: true, hookthrough: false },
      { verbatim: true },
    ])
      for (const brush of brushes)
        expectSame((edit, region) =>
          fillRegion(edit, layerIds, brush, region, { x: 7, y: 9 }, { ...DEFAULT_PAINT, ...options }),
        );
  });

  test('erasing is painting with air', () => {
    for (const kind of KINDS) {
      const [air, layerIds] = [
        makeBrush(kind, { width: 1, height: 1 }, () => EMPTY_CELL),
        [idOf(noisy, kind)],
      ];
      const erased = transact(noisy, (edit) => eraseRegion(edit, layerIds, regions[0]));
      const painted = transact(noisy, (edit) => {
        for (const row of regions[0]) fillRegion(edit, layerIds, air, new Map([row]), { x: 0, y: 0 });
      });
      for (const [id, grid] of erased.grids)
        expect(changedChunks(grid, painted.grids.get(id)).length).toBe(0);
    }
  });
});

test.each(['flipX', 'flipY', 'clockwise', 'anticlockwise'] as const)('%s moves every tile', (turn) => {
  for (const kind of KINDS) {
    const brush = makeBrush(kind, { width: 70, height: 41 }, noise(1));
    const [from, to] = [brush.pieces[0].grid, turnBrush(brush, turn).pieces[0].grid];
    const expected = new GridDraft({ ...to, rows: [] });
    forEachPosition(rectRegion(gridRect(from)), (x, y) => {
      const place = turnPosition({ x, y }, brush, turn);
      expected.set(place.x, place.y, turnCell(kind, cellAt(from, x, y), turn));
    });
    expect(changedChunks(expected.finish(), to).length).toBe(0);
  }
});

test('a scan finds just the tiles asked for', () => {
  const [grid, within] = [gridOf(noisy, idOf(noisy, 'speedup')), { x: 5, y: 30, width: 70, height: 40 }];
  const found = tilesWhere(grid, ({ angle }) => angle > 100, within);
  const inside = rectRegion(within);
  let wrongCount = 0;
  forEachPosition(rectRegion(gridRect(grid)), (x, y) => {
    const isWanted = regionContains(inside, { x, y }) && cellAt(grid, x, y).angle > 100;
    if (regionContains(found, { x, y }) !== isWanted) wrongCount++;
  });
  expect([found.size, wrongCount]).toEqual([40, 0]);
});

describe('on a huge, nearly empty layer', () => {
  const huge = transact(sized(4000), (edit) =>
    edit.cells(idOf(edit.map, 'game')).set(40, 40, makeCell({ id: 1 })),
  );
  const layerId = idOf(huge, 'game');
  const everything = rectRegion(gridRect(gridOf(huge, layerId)));

  test('flipping everything writes only where there are tiles', () => {
    const writes = vi.spyOn(GridDraft.prototype, 'writableChunk');
    const floating = lift(huge, [layerId], everything, DEFAULT_PAINT)!;
    const flipped = transact(huge, (edit) => carry(edit, floating, turnFloating(floating, 'flipX')));
    const writeCount = writes.mock.calls.length;
    writes.mockRestore();
    expect(idAt(gridOf(flipped, layerId), 3959, 40)).toBe(1);
    expect(writeCount).toBeLessThan(200);
  });

  test('a bucket fill makes one chunk for all that it covers whole', () => {
    const air = connectedRegion(gridOf(huge, layerId), { x: 3000, y: 3000 });
    const freeze = makeBrush('game', { width: 1, height: 1 }, () => makeCell({ id: 9 }));
    const filled = gridOf(
      transact(huge, (edit) => fillRegion(edit, [layerId], freeze, air, { x: 0, y: 0 })),
      layerId,
    );
    const chunks = new Set<Uint8Array>();
    forEachChunk(filled, (chunk) => chunks.add(chunk));
    expect(regionArea(tilesWhere(filled, ({ id }) => id === 9))).toBe(regionArea(air));
    // The rows beside the wall cut the band of chunks that they lie in.
    expect(chunks.size).toBeLessThanOrEqual(1 + 2 * 125);
  });
});
