import { readGameGrid } from '../mapfile/gameGrid.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import { openDemo } from '../replay/demoFile.ts';
import { readStretch, summariseDemo } from '../replay/readDemo.ts';
import type { Stretch } from '../replay/stretch.ts';
import type { World } from '../replay/world.ts';
import type { OpenedDemo } from './demoTypes.ts';
import type { JobContext } from './protocol.ts';

export const demoJobs = {
  async openDemo(input: { file: Blob; gameGrid?: TileGrid }, context: JobContext): Promise<OpenedDemo> {
    const demo = await openDemo(input.file);
    const { mapBytes } = demo;
    const summary = await summariseDemo(demo, {
      gameGrid: mapBytes ? readGameGrid(mapBytes) : input.gameGrid,
      onProgress: (fraction) => context.progress(fraction),
    });
    context.transfer(
      ...summary.trails.map(({ points }) => points.buffer),
      ...(mapBytes ? [mapBytes.buffer] : []),
    );
    return { summary, mapBytes };
  },

  demoWorlds: (input: { file: Blob; stretch: Stretch; gameGrid?: TileGrid }): Promise<World[]> =>
    readStretch(input.file, input.stretch, input.gameGrid),
};
