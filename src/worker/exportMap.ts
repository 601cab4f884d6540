import type { Block } from '../datafile/index.ts';
import { buffersOfSlabs, slabsFromGrid } from '../mapfile/gridSlabs.ts';
import { pendingSize, type PendingBlock } from '../mapfile/write/pendingBlocks.ts';
import { assembleMap, planMap, untouchedBytes } from '../mapfile/write/planMap.ts';
import type { MapDocument } from '../model/document.ts';
import type { PortableBlock } from './compressBlock.ts';
import { splitProgress, type JobRunner, type TaskOptions } from './runner.ts';

/** A person is waiting for the save, so it goes ahead of other work. */
const SAVE_PRIORITY = 100;

/** Copies what the worker needs, so that the document's own buffers stay here. */
function toPortable(pending: PendingBlock): { portable: PortableBlock; transfer: ArrayBufferLike[] } {
  if (pending.type === 'zeros') return { portable: pending, transfer: [] };
  if (pending.type === 'cells') {
    const grid = slabsFromGrid(pending.grid);
    return { portable: { ...pending, grid }, transfer: buffersOfSlabs(grid) };
  }
  const bytes = new Uint8Array(pending.block.bytes);
  return { portable: { ...pending, block: { ...pending.block, bytes } }, transfer: [bytes.buffer] };
}

/** Plans and assembles on this thread. Only the blocks that changed go to workers. */
export async function exportMap(
  workers: JobRunner,
  map: MapDocument,
  { signal, onProgress }: TaskOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  signal?.throwIfAborted();
  const untouched = untouchedBytes(map);
  if (untouched) return untouched;
  const plan = planMap(map, true);
  const reporters = splitProgress(
    plan.blocks.map((planned) => (planned.type === 'ready' ? 0 : pendingSize(planned))),
    onProgress,
  );
  const blocks = plan.blocks.map(async (planned, index): Promise<Block> => {
    if (planned.type === 'ready') return planned.block;
    const { portable, transfer } = toPortable(planned);
    const block = await workers.run('compressBlock', portable, {
      signal,
      onProgress: reporters[index],
      transfer,
      priority: SAVE_PRIORITY,
    });
    reporters[index](1);
    return block;
  });
  return assembleMap(plan, await Promise.all(blocks));
}
