import { isIntact, itemsOfType, type Block } from '../../datafile/index.ts';
import type { MapContent } from '../../model/document.ts';
import { LIMITS } from '../../model/limits.ts';
import type { MapImage, MapSound } from '../../model/records.ts';
import { IMAGE_FORMATS, ImageAt, ItemType, SoundAt } from '../format.ts';
import { checkLimit, type MapWarning } from '../problems.ts';
import { readText, subjectOf, warn, warningAbout, type Reading } from './reading.ts';

function imageFormat(ints: Int32Array): MapImage['format'] {
  if (ints[ImageAt.version] < 2 || ints.length <= ImageAt.format) return 'rgba';
  return IMAGE_FORMATS[ints[ImageAt.format]] ?? 'unknown';
}

function embeddedBlock(reading: Reading, external: boolean, index: number): Block | null {
  return external ? null : (reading.file.blocks[index] ?? null);
}

function readImage(reading: Reading, ints: Int32Array, position: number): MapImage {
  const id = reading.imageIds[position];
  const name = readText(reading, ints[ImageAt.name], subjectOf('Image', position, id), 'name');
  const [width = 0, height = 0] = ints.subarray(ImageAt.width);
  const external = Boolean(ints[ImageAt.external]);
  const format = imageFormat(ints);
  const pixels = embeddedBlock(reading, external, ints[ImageAt.pixels]);
  if (
    !external &&
    (!pixels || width < 0 || height < 0 || pixels.size < width * height * (format === 'rgb' ? 3 : 4))
  ) {
    warn(reading, subjectOf('Image', position, id, name), 'bad-block', 'lacks some or all of its pixels.');
  }
  return { id, name, width, height, format, external, pixels };
}

export function readImages(reading: Reading): MapImage[] {
  const images = itemsOfType(reading.file, ItemType.image).map(({ ints }, position) =>
    readImage(reading, ints, position),
  );
  const pixelCount = images.reduce(
    (sum, { pixels, width, height }) => sum + (pixels ? Math.abs(width * height) : 0),
    0,
  );
  checkLimit('the number of embedded pixels', pixelCount, LIMITS.embeddedPixels);
  return images;
}

export function readSounds(reading: Reading): MapSound[] {
  return itemsOfType(reading.file, ItemType.sound).map(({ ints }, position) => {
    const id = reading.soundIds[position];
    const name = readText(reading, ints[SoundAt.name], subjectOf('Sound', position, id), 'name');
    const external = Boolean(ints[SoundAt.external]);
    const data = embeddedBlock(reading, external, ints[SoundAt.data]);
    if (!external && !data)
      warn(reading, subjectOf('Sound', position, id, name), 'bad-block', 'lacks its data.');
    return { id, name, external, data };
  });
}

/** Damage inside embedded images and sounds. It inflates them all, so opening a map leaves it for later. */
export function assetWarnings({ images, sounds }: Pick<MapContent, 'images' | 'sounds'>): MapWarning[] {
  const verdicts = new Map<Block, boolean>();
  const check = (
    noun: string,
    { id, name }: MapImage | MapSound,
    position: number,
    block: Block | null,
  ): MapWarning[] => {
    if (!block || block.size === 0) return [];
    if (!verdicts.has(block)) verdicts.set(block, isIntact(block));
    const subject = subjectOf(noun, position, id, name);
    return verdicts.get(block) ? [] : [warningAbout(subject, 'bad-block', 'has missing or damaged data.')];
  };
  return [
    ...[...images.values()].flatMap((image, position) => check('Image', image, position, image.pixels)),
    ...[...sounds.values()].flatMap((sound, position) => check('Sound', sound, position, sound.data)),
  ];
}
