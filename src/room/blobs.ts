import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { cached } from '../model/cached.ts';
import type { MapDocument } from '../model/document.ts';
import type { MapImage, MapSound, PackedBytes } from '../model/records.ts';
import type { blobRef } from './recordShapes.ts';
import type { Shaped } from './shapes.ts';

export type BlobRef = Shaped<typeof blobRef>;

/** What a fold holds in place of an image's or a sound's bytes, so that it never depends on which have arrived. */
interface StandIn extends PackedBytes {
  readonly ref: BlobRef;
}

const NO_BYTES = new Uint8Array(0);

export const sha256Of = cached((bytes: Uint8Array): string => bytesToHex(sha256(bytes)));

const isStandIn = (data: PackedBytes): data is StandIn => 'ref' in data;

export function standIn(ref: BlobRef): StandIn {
  if (!ref.deflated && ref.size !== ref.byteLength) throw new Error('A blob has two different sizes.');
  return { bytes: NO_BYTES, deflated: ref.deflated, size: ref.size, ref };
}

export function refOf(data: PackedBytes): BlobRef {
  if (isStandIn(data)) return data.ref;
  const { bytes, deflated, size } = data;
  return { sha256: sha256Of(bytes), byteLength: bytes.length, deflated, size };
}

type Asset = MapImage | MapSound;

export const dataOf = (asset: Asset): PackedBytes | null => ('pixels' in asset ? asset.pixels : asset.data);

/** The bytes that images and sounds take in the file, where that is known before saving. */
export function packedAssetBytes({ images, sounds }: MapDocument): number {
  return [...images.values(), ...sounds.values()]
    .map(dataOf)
    .reduce(
      (sum, data) => sum + (!data?.deflated ? 0 : isStandIn(data) ? data.ref.byteLength : data.bytes.length),
      0,
    );
}

/** The blobs that have arrived. It gives each record one filled version, so that unchanged ones keep their identity. */
export class BlobShelf {
  private readonly blobs = new Map<string, Uint8Array>();
  private readonly filled = new WeakMap<Asset, Asset>();
  private filledTables = new WeakMap<object, ReadonlyMap<string, Asset>>();

  add(bytes: Uint8Array): void {
    this.blobs.set(sha256Of(bytes), bytes);
    this.filledTables = new WeakMap();
  }

  missingIn({ images, sounds }: MapDocument): string[] {
    const hashes = [...images.values(), ...sounds.values()]
      .map(dataOf)
      .flatMap((data) => (data && isStandIn(data) ? data.ref.sha256 : []));
    return [...new Set(hashes)].filter((hash) => !this.blobs.has(hash));
  }

  /** An image or sound whose bytes have not arrived has none, like one whose block a file lacks. */
  fill(map: MapDocument): MapDocument {
    return { ...map, images: this.fillTable(map.images), sounds: this.fillTable(map.sounds) };
  }

  private fillTable<Id extends string, Value extends Asset>(
    table: ReadonlyMap<Id, Value>,
  ): ReadonlyMap<Id, Value> {
    const result =
      this.filledTables.get(table) ?? new Map([...table].map(([id, asset]) => [id, this.fillAsset(asset)]));
    this.filledTables.set(table, result);
    return result as ReadonlyMap<Id, Value>;
  }

  private fillAsset(asset: Asset): Asset {
    const [wanted, known] = [dataOf(asset), this.filled.get(asset)];
    if (!wanted || !isStandIn(wanted)) return asset;
    const { sha256: hash, byteLength, deflated, size } = wanted.ref;
    const bytes = this.blobs.get(hash);
    const data = bytes?.length === byteLength ? { bytes, deflated, size } : null;
    if (known && (dataOf(known) || !data)) return known;
    const result = 'pixels' in asset ? { ...asset, pixels: data } : { ...asset, data };
    this.filled.set(asset, result);
    return result;
  }
}
