import { encode } from 'fast-png';
import { sameBytes } from '../model/bytes.ts';
import type { Pixels } from '../model/pixels.ts';

/** Colours that premultiplying would lose or round. */
const PROBE = Uint8Array.of(200, 100, 51, 0, 13, 77, 254, 3);

/** A video frame is the one way to a bitmap's bytes that needs neither a canvas nor the GPU. */
async function readThroughFrame(png: Uint8Array): Promise<Pixels | null> {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([png as Uint8Array<ArrayBuffer>]), options);
  const { width, height } = bitmap;
  let frame: VideoFrame | undefined;
  try {
    frame = new VideoFrame(bitmap, { timestamp: 0 });
    const format = frame.format ?? '';
    if (!/^(RGB|BGR)[AX]$/.test(format)) return null;
    const rgba = new Uint8Array(width * height * 4);
    await frame.copyTo(rgba, { layout: [{ offset: 0, stride: width * 4 }] });
    if (format.startsWith('BGR')) swapRedAndBlue(rgba);
    if (format.endsWith('X')) for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
    return { width, height, rgba };
  } finally {
    frame?.close();
    bitmap.close();
  }
}

function swapRedAndBlue(rgba: Uint8Array): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const first = rgba[at];
    rgba[at] = rgba[at + 2];
    rgba[at + 2] = first;
  }
}

let isExact: Promise<boolean> | undefined;

/** The browser's own, faster decoder. No standard promises exact pixels, so null unless a probe shows them. */
export async function decodePngNatively(png: Uint8Array): Promise<Pixels | null> {
  isExact ??= readThroughFrame(encode({ width: 2, height: 1, data: PROBE })).then(
    (probe) => probe !== null && sameBytes(probe.rgba, PROBE),
    () => false,
  );
  return (await isExact) ? readThroughFrame(png).catch(() => null) : null;
}
