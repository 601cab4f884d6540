import { TileId } from '../../model/catalogue.ts';
import { physicsGrid, type MapContent } from '../../model/document.ts';
import { forEachTile } from '../../model/tileGrid.ts';
import type { Checkpoint } from '../../route/index.ts';

export function checkpointsOf(map: MapContent): Checkpoint[] {
  const numbers = { time: new Set<number>(), tele: new Set<number>() };
  for (const kind of ['game', 'front', 'tele'] as const) {
    const grid = physicsGrid(map, kind);
    if (!grid) continue;
    forEachTile(grid, ({ id, number }) => {
      if (kind === 'tele') {
        if (id === TileId.checkpoint && number > 0) numbers.tele.add(number);
      } else if (id >= TileId.firstTimeCheckpoint && id <= TileId.lastTimeCheckpoint)
        numbers.time.add(id - TileId.firstTimeCheckpoint + 1);
    });
  }
  return (['time', 'tele'] as const).flatMap((kind) =>
    [...numbers[kind]].sort((a, b) => a - b).map((number) => ({ kind, number })),
  );
}
