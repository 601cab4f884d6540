import { SHEET_TILES } from '../model/pixels.ts';

/**
 * Gives each picture a slice of an array texture in order of first use, so that a texture holds only the
 * tiles that a map has placed. A slice never changes its picture, and slice 0 is the empty one.
 */
export class SliceTable {
  readonly pictures: number[] = [0];
  private readonly slices = new Uint8Array(2 * SHEET_TILES);

  sliceOf(picture: number): number {
    if (this.slices[picture] === 0 && picture !== 0) {
      // WebGL2 promises 256 slices. Only a speedup layer that uses every id can want more.
      if (this.pictures.length < SHEET_TILES) this.pictures.push(picture);
      this.slices[picture] = this.pictures.length - 1;
    }
    return this.slices[picture];
  }
}
