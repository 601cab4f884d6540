import { startBackgroundChecks } from './backgroundChecks.ts';
import { checkServices } from './checklist.ts';
import { problemPreferenceStore } from './problemState.ts';
import { remember } from '../../editor/shell/remembered.ts';
import { imageOf, type MapDocument } from '../../model/document.ts';
import type { ImageId } from '../../model/ids.ts';
import type { EncodedImage } from '../../model/pixels.ts';
import type { Dialect, MapImage } from '../../model/records.ts';
import { gameArt } from '../../platform/gameArt.ts';
import { movableCopy } from '../../platform/imageDecoder.ts';
import { workers } from '../../platform/workerPool.ts';
import { embeddedImage, findArt } from '../../render/imageOrigin.ts';
import type { Finding } from '../../review/checks/index.ts';
import { gridBuffersOf, requestFor, type CheckRequest } from '../../review/checks/request.ts';
import { imagesOverPhysics } from '../../review/looks/sheets.ts';
import type { Swatch, Swatches } from '../../review/looks/swatch.ts';

/** Opening, saving and drawing all come first. */
const CHECK_PRIORITY = -1000;

/** By the pixels or the file that they were made from, so that each image is decoded once. */
const knownSwatches = new WeakMap<object, Swatch>();

async function swatchFor(image: MapImage, dialect: Dialect): Promise<Swatch | undefined> {
  const file = image.external
    ? await findArt({ artFile: (path) => gameArt.file(path) }, image.name, dialect)
    : null;
  const origin = file ?? image.pixels;
  if (!origin || knownSwatches.has(origin)) return origin ? knownSwatches.get(origin) : undefined;
  const encoded: EncodedImage | null = file
    ? { type: 'png', bytes: new Uint8Array(await file.arrayBuffer()) }
    : embeddedImage(image);
  if (!encoded) return undefined;
  const { copy, transfer } = movableCopy(encoded);
  const swatch = await workers.run('makeSwatch', copy, { priority: CHECK_PRIORITY, transfer });
  knownSwatches.set(origin, swatch);
  return swatch;
}

async function swatchesFor(map: MapDocument): Promise<Swatches> {
  const swatches = new Map<ImageId, Swatch>();
  for (const id of imagesOverPhysics(map)) {
    // Other rules and the renderer report an image that cannot be decoded.
    const swatch = await swatchFor(imageOf(map, id), map.header.dialect).catch(() => undefined);
    if (swatch) swatches.set(id, swatch);
  }
  return swatches;
}

async function ask(request: CheckRequest, map: MapDocument): Promise<Finding[]> {
  const swatches = request.swatches && (await swatchesFor(map));
  const transfer = [
    ...gridBuffersOf(request),
    ...[...request.map.images.values()].flatMap(({ pixels }) => pixels?.bytes.buffer ?? []),
    ...[...request.map.sounds.values()].flatMap(({ data }) => data?.bytes.buffer ?? []),
  ];
  return workers.run('runChecks', { ...request, swatches }, { priority: CHECK_PRIORITY, transfer });
}

export function connectChecks(): void {
  remember(
    problemPreferenceStore,
    'problems',
    (field, value) =>
      field === 'showMarks' || (Array.isArray(value) && value.every((id) => typeof id === 'string')),
  );
  checkServices.provide({ runRules: (map, rules) => ask(requestFor(map, rules), map) });
  startBackgroundChecks(ask);
}
