export const BLOCK_TILES = 128;

export interface ShadeBlock {
  /** Its first tile. */
  readonly x: number;
  readonly y: number;
  /** 1 for each tile that was reached, row by row. */
  readonly cells: Uint8Array;
  count: number;
}

/** The tiles that a search has reached, in blocks, so that only those that grew need a new picture. */
export class Shade {
  readonly blocks = new Map<number, ShadeBlock>();
  count = 0;
  private readonly mapWidthTiles: number;

  constructor(mapWidthTiles: number) {
    this.mapWidthTiles = mapWidthTiles;
  }

  add(cells: Int32Array): void {
    for (const cell of cells) {
      const [x, y] = [cell % this.mapWidthTiles, Math.floor(cell / this.mapWidthTiles)];
      const block = this.blockAt(x - (x % BLOCK_TILES), y - (y % BLOCK_TILES));
      const index = (y - block.y) * BLOCK_TILES + x - block.x;
      if (block.cells[index]) continue;
      block.cells[index] = 1;
      block.count++;
      this.count++;
    }
  }

  private blockAt(x: number, y: number): ShadeBlock {
    const key = y * this.mapWidthTiles + x;
    const block = this.blocks.get(key) ?? { x, y, cells: new Uint8Array(BLOCK_TILES ** 2), count: 0 };
    this.blocks.set(key, block);
    return block;
  }
}
