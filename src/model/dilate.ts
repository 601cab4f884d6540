import type { Pixels } from './pixels.ts';

const PASSES = 11;
const FAINT_ALPHA = 10;
const UNREACHED = 255;

/** Spreads edge colours under transparent pixels as DDNet does, so that filtering shows no dark fringe. */
export function dilate({ width, height, rgba: original }: Pixels): Pixels {
  const rgba = new Uint8Array(original);
  const colors = new Uint32Array(rgba.buffer);
  const reachedInPass = new Uint8Array(colors.length);
  for (let at = 0; at < colors.length; at++)
    if (rgba[at * 4 + 3] <= FAINT_ALPHA) reachedInPass[at] = UNREACHED;
  for (let pass = 1, spreading = true; pass <= PASSES && spreading; pass++) {
    spreading = false;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        if (reachedInPass[at] !== UNREACHED) continue;
        if (y > 0 && reachedInPass[at - width] < pass) colors[at] = colors[at - width];
        else if (x > 0 && reachedInPass[at - 1] < pass) colors[at] = colors[at - 1];
        else if (x + 1 < width && reachedInPass[at + 1] < pass) colors[at] = colors[at + 1];
        else if (y + 1 < height && reachedInPass[at + width] < pass) colors[at] = colors[at + width];
        else continue;
        reachedInPass[at] = pass;
        spreading = true;
      }
    }
  }
  // Faint pixels only pass colours on. They keep their own, and every pixel keeps its alpha.
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = original[at + 3];
    if (alpha > FAINT_ALPHA) continue;
    for (let channel = alpha === 0 ? 3 : 0; channel < 4; channel++)
      rgba[at + channel] = original[at + channel];
  }
  return { width, height, rgba };
}

/** The same for a picture that comes in bands from the top down. No colour travels further than a row in a pass. */
export function* dilateBands(bands: Iterable<Pixels>): Generator<Uint8Array> {
  let held: Pixels | undefined;
  // So many of the held rows have been given out, and stay only for their colours.
  let givenRows = 0;
  for (const band of bands) {
    const rowBytes = band.width * 4;
    const height = (held?.height ?? 0) + band.height;
    const rgba = new Uint8Array(height * rowBytes);
    rgba.set(held?.rgba ?? []);
    rgba.set(band.rgba, rgba.length - band.rgba.length);
    const settledRows = Math.max(height - PASSES, givenRows);
    yield dilate({ ...band, height, rgba }).rgba.subarray(givenRows * rowBytes, settledRows * rowBytes);
    const droppedRows = Math.max(settledRows - PASSES, 0);
    held = { ...band, height: height - droppedRows, rgba: rgba.slice(droppedRows * rowBytes) };
    givenRows = settledRows - droppedRows;
  }
  if (held) yield dilate(held).rgba.subarray(givenRows * held.width * 4);
}
