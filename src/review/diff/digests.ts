import { inflatePieces, readsIntact } from '../../datafile/index.ts';
import { sameBytes } from '../../model/bytes.ts';
import type { MapContent } from '../../model/document.ts';
import type { PackedBytes } from '../../model/records.ts';

/** A worker may fill this in ahead of a comparison. */
export const knownDigests = new WeakMap<PackedBytes, string>();

function hashOf(pieces: Iterable<Uint8Array>): string {
  let [first, second] = [0x811c9dc5 | 0, 1];
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at++) {
      first = Math.imul(first ^ piece[at], 0x01000193);
      second = Math.imul((second ^ (second >>> 15)) + piece[at], 0x85ebca6b);
    }
  }
  return `${first}:${second}`;
}

/** A 64-bit hash of the inflated bytes, or of the stored ones if they are damaged. */
export function digestOf(packed: PackedBytes): string {
  let digest = knownDigests.get(packed) ?? '';
  if (!digest && !readsIntact(() => (digest = hashOf(inflatePieces(packed)))))
    digest = `damaged ${hashOf([packed.bytes])}`;
  knownDigests.set(packed, digest);
  return digest;
}

/** Null where only inflating can tell. */
function sameAsStored(a: PackedBytes, b: PackedBytes): boolean | null {
  if (a.size !== b.size) return false;
  if (!a.deflated || !b.deflated) return null;
  return sameBytes(a.bytes, b.bytes) ? true : null;
}

export function samePacked(a: PackedBytes | null, b: PackedBytes | null): boolean {
  if (!a || !b || a === b) return a === b;
  return sameAsStored(a, b) ?? digestOf(a) === digestOf(b);
}

function packedOf({ images, sounds }: MapContent): PackedBytes[] {
  const all = [...images.values(), ...sounds.values()].map((asset) =>
    'pixels' in asset ? asset.pixels : asset.data,
  );
  return all.filter((packed) => packed !== null);
}

/** The images and sounds that a comparison of these maps may have to inflate. */
export function lackingDigests(before: MapContent, after: MapContent): PackedBytes[] {
  const lonely = (own: PackedBytes[], others: PackedBytes[]): PackedBytes[] =>
    own.filter((packed) => !others.some((other) => packed === other || sameAsStored(packed, other)));
  const [old, next] = [packedOf(before), packedOf(after)];
  const all = [...lonely(old, next), ...lonely(next, old)];
  return all.filter(
    (packed) =>
      !knownDigests.has(packed) && all.some((other) => other !== packed && other.size === packed.size),
  );
}
