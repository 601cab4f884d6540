import type { MapTab } from '../../editor/tabs/tabs.ts';
import { cameraStore } from '../../editor/view/camera.ts';
import { WORLD_PER_TILE } from '../../model/records.ts';
import type { TileMove } from '../../model/tileMove.ts';
import { sameSize } from '../../model/view.ts';

/** Room that is added left or above moves all tiles alike, and the view with them. A shift is meant to be seen. */
export function keepViewOnTiles(tab: MapTab, { size, blocks }: TileMove, isUndone: boolean): void {
  if (blocks.length !== 1) return;
  const [{ from, by }] = blocks;
  const isShift = sameSize(from, size);
  if (isShift || (by.x === 0 && by.y === 0)) return;
  const worldPerTile = isUndone ? -WORLD_PER_TILE : WORLD_PER_TILE;
  cameraStore.setStateIn(tab, ({ camera }) => ({
    movedBy: 'mode',
    camera: {
      ...camera,
      centerX: camera.centerX + by.x * worldPerTile,
      centerY: camera.centerY + by.y * worldPerTile,
    },
  }));
}
