import type { Block } from '../datafile/index.ts';
import { gridFromSlabs, type GridSlabs } from '../mapfile/gridSlabs.ts';
import { pendingPieces, pendingSize, type PendingBlock } from '../mapfile/write/pendingBlocks.ts';
import type { JobContext } from './protocol.ts';

/** A pending block on its way to a worker. */
export type PortableBlock =
  | Exclude<PendingBlock, { type: 'cells' }>
  | { readonly type: 'cells'; readonly grid: GridSlabs; readonly runLength: boolean };

/** The native stream is more than twice as fast as pako, for the same size. */
export async function compressBlock(input: PortableBlock, context: JobContext): Promise<Block> {
  const pending = input.type === 'cells' ? { ...input, grid: gridFromSlabs(input.grid) } : input;
  const stream = new CompressionStream('deflate');
  const writer = stream.writable.getWriter();
  let size = 0;
  const feed = async (): Promise<void> => {
    for (const piece of pendingPieces(pending)) {
      // A copy, since the stream may still hold a piece when its buffer is filled again.
      if (piece.length > 0) await writer.write(piece.slice());
      size += piece.length;
      context.progress(size / pendingSize(pending));
    }
    await writer.close();
  };
  const [buffer] = await Promise.all([new Response(stream.readable).arrayBuffer(), feed()]);
  context.transfer(buffer);
  return { bytes: new Uint8Array(buffer), deflated: true, size };
}
