import type { Size } from '../model/view.ts';
import type { DrawnBand, PackedBand } from './pngBand.ts';
import type { JobRunner, TaskOptions } from './runner.ts';

/** One band is compressed in each of two workers while the next is drawn. */
const MOST_BANDS_IN_WORKERS = 2;
/** Someone is waiting for the picture, but the images that it needs come first. */
const PRIORITY = 4;

/** Asks for a band, from the top down, only when a worker is nearly ready for it. */
export async function writePng(
  runner: JobRunner,
  size: Size,
  bands: AsyncIterable<DrawnBand>,
  { signal, onProgress }: TaskOptions = {},
): Promise<Blob> {
  const packing: Promise<PackedBand>[] = [];
  let packedRows = 0;
  const pack = async (band: DrawnBand): Promise<PackedBand> => {
    const transfer = band.map(({ rgba }) => rgba.buffer);
    const packed = await runner.run('packBand', band, { signal, transfer, priority: PRIORITY });
    onProgress?.((packedRows += band[0].height) / size.height);
    return packed;
  };
  for await (const band of bands) {
    await packing.at(-MOST_BANDS_IN_WORKERS);
    const packed = pack(band);
    // A failure is thrown when its turn to be awaited comes, unless another has ended the picture by then.
    packed.catch(() => undefined);
    packing.push(packed);
  }
  const packed = await Promise.all(packing);
  const transfer = packed.map(({ chunk }) => chunk.buffer);
  const parts = await runner.run(
    'joinBands',
    { size, bands: packed },
    { signal, transfer, priority: PRIORITY },
  );
  return new Blob(parts, { type: 'image/png' });
}
