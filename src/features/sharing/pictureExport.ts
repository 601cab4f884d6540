import { WORLD_PER_TILE } from '../../model/records.ts';
import { GAME_SCENE } from '../../model/scene.ts';
import type { Camera, Size } from '../../model/view.ts';
import { fileServices } from '../../editor/files/fileServices.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { runTask, whenAborted } from '../../editor/shell/tasks.ts';
import { cameraStore, screenStore } from '../../editor/view/camera.ts';
import { clockTimeMs } from '../../editor/view/clock.ts';
import { cameraFitting, mapSizeTiles } from '../../editor/view/navigation.ts';
import { sceneOptions } from '../../editor/view/scene.ts';
import { pictureServices } from '../../editor/view/stage.ts';

const LARGEST_SIDE_PX = 16_384;
const MOST_PIXELS = 2 ** 27;

export type PictureArea = 'view' | 'map';

/** `scale` is pixels per screen pixel for the view, and pixels per tile for the map. */
export function pictureView(area: PictureArea, scale: number): Camera & Size {
  const [{ camera }, screen] = [cameraStore.getState(), screenStore.getState()];
  const source = area === 'view' ? screen : mapSizeTiles(requireTab().map);
  const size = {
    width: Math.max(Math.round(source.width * scale), 1),
    height: Math.max(Math.round(source.height * scale), 1),
  };
  return { ...size, ...(area === 'view' ? camera : cameraFitting({ x: 0, y: 0, ...source }, size)) };
}

/** The scales at which a picture of that area is small enough for a browser to make. */
export function pictureScales(area: PictureArea): number[] {
  const scales = area === 'view' ? [1, 2, 4] : [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, WORLD_PER_TILE, 64];
  return scales.filter((scale) => {
    const { width, height } = pictureView(area, scale);
    return (
      Math.max(width, height) <= LARGEST_SIDE_PX &&
      width * height <= MOST_PIXELS &&
      (scale >= 1 || Math.max(width, height) >= 500)
    );
  });
}

/** With `asShown`, hidden layers and the physics blend apply; otherwise it is the game's picture. */
export async function exportPicture(area: PictureArea, scale: number, asShown: boolean): Promise<void> {
  const tab = requireTab();
  const view = { ...pictureView(area, scale), timeMs: clockTimeMs() };
  const picture = await runTask('Drawing the picture', async (controls) => {
    return Promise.race([
      pictureServices.get().snapshot(tab.map, view, asShown ? sceneOptions(tab) : GAME_SCENE, controls),
      whenAborted(controls.signal),
    ]);
  });
  fileServices.get().download(picture, tab.name.replace(/\.map$/i, '.png'));
}
