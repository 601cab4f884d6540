/** The filters that a PNG may choose for each row: each predicts a byte from those to its left and above. */
export const Filter = { none: 0, left: 1, above: 2, average: 3, paeth: 4 } as const;

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  return offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner;
}

/** Undoes a row's filter in place, for pixels of any size. */
export function unfilterBytes(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  const { length } = row;
  if (filter === Filter.left) for (let at = pixelBytes; at < length; at++) row[at] += row[at - pixelBytes];
  if (filter === Filter.above) for (let at = 0; at < length; at++) row[at] += above[at];
  if (filter < Filter.average) return;
  const isAverage = filter === Filter.average;
  for (let at = 0; at < pixelBytes; at++) row[at] += isAverage ? above[at] >> 1 : above[at];
  for (let at = pixelBytes; at < length; at++) {
    const left = row[at - pixelBytes];
    row[at] += isAverage ? (left + above[at]) >> 1 : paeth(left, above[at], above[at - pixelBytes]);
  }
}

const LOW_BITS = 0x7f7f7f7f;

/** Four sums of bytes, none of which carries into the next. */
const addBytes = (a: number, b: number): number => ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & ~LOW_BITS);

function addLeft(row: Int32Array): void {
  for (let at = 0, left = 0; at < row.length; at++) row[at] = left = addBytes(row[at], left);
}

function addAbove(row: Int32Array, above: Int32Array): void {
  for (let at = 0; at < row.length; at++) row[at] = addBytes(row[at], above[at]);
}

function addAverage(row: Int32Array, above: Int32Array): void {
  for (let at = 0, left = 0; at < row.length; at++) {
    const up = above[at];
    row[at] = left = addBytes(row[at], ((left & up) + (((left ^ up) >> 1) & LOW_BITS)) | 0);
  }
}

function addPaeth(row: Int32Array, above: Int32Array): void {
  for (let at = 0, left = 0, corner = 0; at < row.length; at++) {
    const up = above[at];
    // In flat colour, which is most of a game's picture, all four channels choose alike.
    let predicted = up === corner ? left : up;
    if (up !== corner && left !== corner) {
      predicted = 0;
      for (let shift = 0; shift < 32; shift += 8)
        predicted |= paeth((left >> shift) & 255, (up >> shift) & 255, (corner >> shift) & 255) << shift;
    }
    row[at] = left = addBytes(row[at], predicted);
    corner = up;
  }
}

const BY_FILTER = [null, addLeft, addAbove, addAverage, addPaeth];

/** The same for pixels of four bytes, a whole pixel at a time. */
export function unfilterWords(filter: number, row: Int32Array, above: Int32Array): void {
  BY_FILTER[filter]?.(row, above);
}
