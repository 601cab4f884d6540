import { ChunkCollector } from '../mapfile/read/chunkCollector.ts';
import type { TileBlock, TilesRead } from '../mapfile/read/tileBlocks.ts';
import { CELL_LAYOUTS } from '../model/cells.ts';

/** The stream inflates all that it is given at once, up to a thousandfold, so it is given little at a time. */
const FEED_BYTES = 2048;

/**
 * Reads plain cells with the browser's own inflater, which needs no warming up. Gives null for any other
 * block, damaged ones included: `readTileBlock` is the judge of those.
 */
export async function readTilesNatively(
  { kind, width, height, coding, block }: TileBlock,
  onInflated: (byteCount: number) => void,
): Promise<TilesRead | null> {
  if (coding !== 'plain' || !block?.deflated) return null;
  const collector = new ChunkCollector(width, height, CELL_LAYOUTS[kind].strideBytes);
  const { writable, readable } = new DecompressionStream('deflate');
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  let size = 0;
  const feed = async (): Promise<void> => {
    for (let at = 0; at < block.bytes.length; at += FEED_BYTES)
      await writer.write(block.bytes.slice(at, at + FEED_BYTES));
    await writer.close();
  };
  const drain = async (): Promise<void> => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const piece = next.value;
      if ((size += piece.length) > block.size) return reader.cancel();
      collector.addCells(piece.byteOffset % 4 === 0 ? piece : new Uint8Array(piece));
      onInflated(piece.length);
    }
  };
  const inflated = await Promise.all([feed(), drain()]).then(
    () => size === block.size,
    () => false,
  );
  return inflated && collector.isComplete
    ? { grid: { kind, width, height, ...collector.finish() }, intact: true }
    : null;
}
