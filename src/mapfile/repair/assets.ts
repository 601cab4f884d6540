import { inflateStart, isIntact, type Block } from '../../datafile/index.ts';
import type { MapImage } from '../../model/records.ts';
import { packBytes } from '../packedBytes.ts';
import { note, type Repairing } from './repairing.ts';

const MAX_SOUND_BYTES = 2 ** 27;
const MADE_EXTERNAL = 'its data is lost, so it is now external; replace it with the original';

/** Reads past a declared size that is too small, since the size may be what is damaged. */
function salvage(block: Block, maxBytes: number): Uint8Array {
  return inflateStart(block.deflated ? { ...block, size: maxBytes } : block, maxBytes).bytes;
}

function repairedPixels(map: Repairing, image: MapImage): MapImage {
  const { pixels, width, height } = image;
  const neededBytes = width * height * (image.format === 'rgb' ? 3 : 4);
  if (pixels && width > 0 && height > 0) {
    if (pixels.size >= neededBytes && isIntact(pixels)) return image;
    const found = salvage(pixels, neededBytes);
    if (found.length === neededBytes || (found.length > 0 && pixels.size === neededBytes)) {
      const padded = new Uint8Array(neededBytes);
      padded.set(found);
      const rows = Math.floor((height * found.length) / neededBytes);
      note(
        map,
        'Image',
        image,
        `its data was damaged, and ${rows} of its ${height} rows were read; check how it looks`,
      );
      return { ...image, pixels: packBytes(padded) };
    }
  }
  note(map, 'Image', image, MADE_EXTERNAL);
  return {
    ...image,
    width: Math.max(1, width),
    height: Math.max(1, height),
    format: 'rgba',
    external: true,
    pixels: null,
  };
}

export function repairAssets(map: Repairing): void {
  for (let image of map.images.values()) {
    if (image.format === 'unknown') {
      note(map, 'Image', image, 'its unknown format is now RGBA');
      image = { ...image, format: 'rgba' };
    }
    map.images.set(image.id, image.external ? image : repairedPixels(map, image));
  }
  for (const sound of map.sounds.values()) {
    if (sound.external || (sound.data && sound.data.size > 0 && isIntact(sound.data))) continue;
    const found = sound.data && salvage(sound.data, MAX_SOUND_BYTES);
    const data = found?.length ? packBytes(found) : null;
    note(map, 'Sound', sound, data ? 'kept the part that could be read' : MADE_EXTERNAL);
    map.sounds.set(sound.id, { ...sound, data, external: !data });
  }
}
