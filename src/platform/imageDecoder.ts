import { detached } from '../model/bytes.ts';
import type { EncodedImage, MipChain, Pixels, TextureLayout } from '../model/pixels.ts';
import type { MapImage, PackedBytes } from '../model/records.ts';
import type { TaskOptions } from '../worker/runner.ts';
import { workers } from './workerPool.ts';

const Priority = { inView: 5, picture: -1, background: -2 } as const;

/** The bytes are usually a view of the whole map file, all of which a message would copy. */
export function movableCopy(image: EncodedImage): { copy: EncodedImage; transfer: ArrayBuffer[] } {
  const bytes = new Uint8Array(image.type === 'png' ? image.bytes : image.pixels.bytes);
  const copy = image.type === 'png' ? { ...image, bytes } : { ...image, pixels: { ...image.pixels, bytes } };
  return { copy, transfer: [bytes.buffer] };
}

export function decodeTexture(
  image: EncodedImage | Blob,
  layout: TextureLayout,
  {
    signal,
    background = false,
    tileIds,
  }: { signal?: AbortSignal; background?: boolean; tileIds?: readonly number[] } = {},
): Promise<MipChain> {
  const { copy, transfer } = image instanceof Blob ? { copy: image, transfer: [] } : movableCopy(image);
  const priority = background ? Priority.background : Priority.inView;
  return workers.run('decodeTexture', { image: copy, layout, tileIds }, { signal, transfer, priority });
}

/** The exact pixels, with the colours under transparent ones. */
export function decodePixels(image: EncodedImage): Promise<Pixels> {
  const { copy, transfer } = movableCopy(image);
  return workers.run('decodePixels', copy, { transfer, priority: Priority.picture });
}

/** For the panels, so a large image is reduced. */
export async function decodePicture(image: EncodedImage): Promise<ImageBitmap> {
  const { copy, transfer } = movableCopy(image);
  const { width, height, rgba } = await workers.run('decodeReduced', copy, {
    transfer,
    priority: Priority.picture,
  });
  const bytes = new Uint8ClampedArray(rgba.buffer as ArrayBuffer, rgba.byteOffset, rgba.length);
  return createImageBitmap(new ImageData(bytes, width, height));
}

/** The exact pixels, dilated and deflated as a map stores them. */
export async function packPng(
  png: Blob,
  options?: TaskOptions,
): Promise<Pick<MapImage, 'width' | 'height' | 'pixels'>> {
  const bytes = new Uint8Array(await png.arrayBuffer());
  return workers.run('packPng', bytes, { ...options, transfer: [bytes.buffer], priority: Priority.inView });
}

export async function readPng(png: Blob, mostPixels: number): Promise<Pixels> {
  const bytes = new Uint8Array(await png.arrayBuffer());
  return workers.run(
    'readPng',
    { bytes, mostPixels },
    { transfer: [bytes.buffer], priority: Priority.inView },
  );
}

export async function encodePng(image: EncodedImage): Promise<Blob> {
  const { copy, transfer } = movableCopy(image);
  const bytes = await workers.run('encodePng', copy, { transfer, priority: Priority.inView });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' });
}

export function sameContent(a: PackedBytes, b: PackedBytes): Promise<boolean> {
  const [first, second] = [a, b].map(detached);
  const transfer = [first.bytes.buffer, second.bytes.buffer];
  return workers.run('sameContent', [first, second], { transfer, priority: Priority.inView });
}
