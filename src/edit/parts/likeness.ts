import { sameValue } from '../../model/equality.ts';
import { offGridOffset, sameParallax } from '../tiles/groupShift.ts';
import { soundStandsFor, standsFor } from './adoptAssets.ts';
import type { LayerOrigin } from './layerOrigin.ts';

/** Editors give these by default, so they tell little. */
const PLAIN_NAMES = ['', 'Tiles', 'Quads', 'Game'];

const sameTellingName = (a: string, b: string): boolean => a === b && !PLAIN_NAMES.includes(a);

export const sameImage = (copied: LayerOrigin, own: LayerOrigin): boolean =>
  copied.image && own.image ? standsFor(own.image, copied.image) : copied.image === own.image;

export const sameSound = (copied: LayerOrigin, own: LayerOrigin): boolean =>
  copied.sound && own.sound ? soundStandsFor(own.sound, copied.sound) : copied.sound === own.sound;

const sameTint = (a: LayerOrigin, b: LayerOrigin): boolean =>
  sameValue(a.color, b.color) && !a.colorEnvelope === !b.colorEnvelope;

const samePlace = (a: LayerOrigin, b: LayerOrigin): boolean =>
  a.layerId === b.layerId && a.groupId === b.groupId && a.name === b.name;

/** How alike a map's own layer is to a copied one. Each trait outweighs all that follow it. */
export function likeness(copied: LayerOrigin, own: LayerOrigin): number {
  return [
    sameImage(copied, own),
    sameParallax(copied, own),
    sameTellingName(copied.name, own.name),
    sameTellingName(copied.groupName, own.groupName),
    sameTint(copied, own),
    copied.inGameGroup === own.inGameGroup,
    copied.depth < 0 === own.depth < 0,
    copied.groupName === own.groupName,
    copied.name === own.name,
    sameValue(copied.offset, own.offset),
    samePlace(copied, own),
  ].reduce((sum, trait) => sum * 2 + Number(trait), 0);
}

/** Whether copied tiles would look in this layer as they did in theirs, or the layer is theirs with another tint. */
export function suitsTiles(copied: LayerOrigin, own: LayerOrigin): boolean {
  return (
    sameImage(copied, own) &&
    sameParallax(copied, own) &&
    sameValue(offGridOffset(copied), offGridOffset(own)) &&
    (sameTint(copied, own) || sameTellingName(copied.name, own.name) || samePlace(copied, own))
  );
}

/** Gives each item its own partner, the best scores first and equal ones in order. A null score forbids the pair. */
export function bestPairs<Item, Partner>(
  items: readonly Item[],
  partners: readonly Partner[],
  score: (item: Item, partner: Partner) => number | null,
): Map<Item, Partner> {
  const offers = items.flatMap((item) =>
    partners.flatMap((partner) => {
      const points = score(item, partner);
      return points === null ? [] : [{ item, partner, points }];
    }),
  );
  const pairs = new Map<Item, Partner>();
  const taken = new Set<Partner>();
  for (const { item, partner } of offers.sort((a, b) => b.points - a.points)) {
    if (pairs.has(item) || taken.has(partner)) continue;
    pairs.set(item, partner);
    taken.add(partner);
  }
  return pairs;
}
