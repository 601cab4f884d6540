import { makeCell } from '../model/cells.ts';
import { GridDraft } from '../model/gridDraft.ts';
import { newQuad } from '../model/newRecords.ts';
import { buildMipChain } from '../model/pixels.ts';
import { emptyGrid } from '../model/tileGrid.ts';
import { GpuTexture, type Gpu } from './gpuTexture.ts';
import type { GroupView } from './groupView.ts';
import type { Draw, Painter } from './painter.ts';
import { QuadMesh } from './quadMesh.ts';
import { SliceTable } from './sliceTable.ts';
import { TileMesh } from './tileMesh.ts';

/** Nearly every first frame has quads and tiles. Fewer have tiles with numbers, or seen from far away. */
export type ShaderSet = 'common' | 'rare';

/** Draws nothing visible with each shader of a set. Drivers compile on first use, which is better done before a map waits. */
export function warmUp(gpu: Gpu, painter: Painter, shaders: ShaderSet): void {
  const world = { x: 0, y: 0, width: 32, height: 32 };
  const view: GroupView = { world, shown: world, targetPixels: gpu.renderer.screen, scissor: null };
  const blank = (sliceCount: number) =>
    buildMipChain({ width: 4, height: 4, rgba: new Uint8Array(64 * sliceCount) }, sliceCount);
  const texture = GpuTexture.fromChain(gpu, blank(2), 'array');
  const image = GpuTexture.fromChain(gpu, blank(1), 'repeating');
  const quads = new QuadMesh(gpu, [newQuad(world)], new Map());
  const owned: { destroy(): void }[] = [texture, image, quads];
  const draws: Draw[] = [];
  const batch = quads.prepare(world, 0);
  if (batch && shaders === 'common')
    for (const each of [image, null]) draws.push({ type: 'quads', view, batch, image: each, alpha: 0 });
  const farWorld = { ...world, width: 4096, height: 4096 };
  const far: GroupView = { ...view, world: farWorld, shown: farWorld };
  const tileDraws = {
    common: [['design', view]],
    rare: [
      ['design', far],
      ['tele', view],
    ],
  } as const;
  for (const [kind, tileView] of tileDraws[shaders]) {
    const draft = new GridDraft(emptyGrid(kind, 1, 1));
    draft.set(0, 0, makeCell({ id: 1, number: 1 }));
    const grid = draft.finish();
    const mesh = new TileMesh(gpu, grid, new SliceTable());
    mesh.prepare(grid, tileView);
    owned.push(mesh);
    draws.push({
      type: 'tiles',
      view: tileView,
      grid,
      mesh,
      tiles: { texture },
      tint: [0, 0, 0, 0],
      digits: kind === 'tele' ? texture : null,
    });
  }
  painter.paint(draws);
  for (const resource of owned) resource.destroy();
}
