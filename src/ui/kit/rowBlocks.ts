/** A long list is built and dropped in blocks of this many rows. */
export const BLOCK_ROWS = 8;
/** A list up to this length is built whole. */
const SHORT_LIST_ROWS = 48;

export const blockOfRow = (index: number): number => Math.floor(index / BLOCK_ROWS);

/**
 * Whether each block has its rows. The neighbours of a wanted block do too, so that scrolling, Tab and a screen
 * reader always find the next row.
 */
export function builtBlocks(rowCount: number, wantedBlocks: readonly number[]): boolean[] {
  const built = new Set(wantedBlocks.flatMap((block) => [block - 1, block, block + 1]));
  return Array.from(
    { length: Math.ceil(rowCount / BLOCK_ROWS) },
    (_, block) => rowCount <= SHORT_LIST_ROWS || built.has(block),
  );
}
