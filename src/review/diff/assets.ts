import { cached } from '../../model/cached.ts';
import type { MapContent } from '../../model/document.ts';
import type { Ref } from '../../model/ids.ts';
import type { Envelope, MapImage, MapSound } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { changed, changedFields, type Difference, type Fields } from './differences.ts';
import { samePacked } from './digests.ts';
import { matchKeys, pairUp } from './pairing.ts';

interface Asset {
  readonly id: string;
  readonly name: string;
}

interface AssetKind<Item extends Asset> {
  readonly subject: 'image' | 'envelope' | 'sound';
  list(map: MapContent): Item[];
  fields(item: Item): Fields;
  sameContent(a: Item, b: Item): boolean;
  describeContent(before: Item, after: Item): string;
  /** Whether one may be an edited version of the other. */
  isRelated(before: Item, after: Item): boolean;
}

const inOrder = <Id, Item>(ids: readonly Id[], table: ReadonlyMap<Id, Item>): Item[] =>
  ids.flatMap((id) => table.get(id) ?? []);

const IMAGES: AssetKind<MapImage> = {
  subject: 'image',
  list: (map) => inOrder(map.header.imageIds, map.images),
  // An external image has the size and format of the game's file, whatever the map says.
  fields: ({ external, width, height, format }) => ({
    external,
    size: external ? null : [width, height],
    format: external ? null : format,
  }),
  sameContent: (a, b) => (a.pixels !== null || a.name === b.name) && samePacked(a.pixels, b.pixels),
  describeContent: () => 'pixels differ',
  isRelated: (a, b) => a.name === b.name,
};

const SOUNDS: AssetKind<MapSound> = {
  subject: 'sound',
  list: (map) => inOrder(map.header.soundIds, map.sounds),
  fields: ({ external }) => ({ external }),
  sameContent: (a, b) => samePacked(a.data, b.data),
  describeContent: () => 'audio differs',
  isRelated: (a, b) => a.name === b.name,
};

const pointKeys = cached(({ points, channels }: Envelope) =>
  points.map(({ timeMs, curve, values, tangents }) => {
    const handles = tangents
      ? [tangents.inMs, tangents.inValue, tangents.outMs, tangents.outValue].flat()
      : [];
    return [timeMs, curve, values.slice(0, channels), handles.some(Boolean) ? handles : []].join(' ');
  }),
);
const curveKey = cached((envelope: Envelope) => pointKeys(envelope).join(';'));

const ENVELOPES: AssetKind<Envelope> = {
  subject: 'envelope',
  list: (map) => inOrder(map.header.envelopeIds, map.envelopes),
  fields: ({ channels, synchronized }) => ({ channels, synchronized }),
  sameContent: (a, b) => curveKey(a) === curveKey(b),
  describeContent(before, after) {
    if (before.points.length !== after.points.length)
      return `points ${before.points.length} → ${after.points.length}`;
    const count = matchKeys(pointKeys(before), pointKeys(after)).filter((at) => at < 0).length;
    return count > 0 ? `${counted(count, 'point')} changed` : 'points reordered';
  },
  isRelated: (a, b) => a.channels === b.channels && (a.name === b.name || a.id === b.id),
};

/** What a reference points at. The keys of the two maps are equal where they mean the same thing. */
export type Targets = (ref: Ref<string>) => { readonly key: string; readonly label: string };

export interface AssetChanges {
  readonly differences: readonly Difference[];
  readonly before: Targets;
  readonly after: Targets;
}

export function diffAssets(before: MapContent, after: MapContent): AssetChanges {
  const differences: Difference[] = [];
  const [oldTargets, newTargets] = [0, 1].map(() => new Map<string, ReturnType<Targets>>());

  function diffKind<Item extends Asset>(kind: AssetKind<Item>): void {
    const { subject } = kind;
    const [olds, nexts] = [kind.list(before), kind.list(after)];
    const labelIn = (list: Item[], item: Item): string => item.name || `#${list.indexOf(item)}`;
    const fieldChanges = (a: Item, b: Item): string[] => changedFields(kind.fields(a), kind.fields(b));
    const isSame = (a: Item, b: Item): boolean =>
      a === b || (a.name === b.name && kind.sameContent(a, b) && fieldChanges(a, b).length === 0);
    const { partners, removed } = pairUp(olds, nexts, [
      (a, b) => Number(a === b),
      (a, b) => Number(isSame(a, b)),
      (a, b) => Number(kind.sameContent(a, b)),
      (a, b) => (kind.isRelated(a, b) ? 1 + Number(a.name === b.name) : 0),
    ]);
    // Exact duplicates share a key, since it makes no difference which of them is used.
    const keyOf = (item: Item): string => nexts.find((other) => isSame(item, other))?.id ?? `old ${item.id}`;
    for (const next of nexts) {
      const [old, name, key] = [partners.get(next), labelIn(nexts, next), keyOf(next)];
      newTargets.set(next.id, { key, label: name });
      if (!old) {
        differences.push({ subject, change: 'added', name, details: [] });
        continue;
      }
      oldTargets.set(old.id, { key, label: labelIn(olds, old) });
      const details = [...changedFields({ name: old.name }, { name: next.name }), ...fieldChanges(old, next)];
      if (!kind.sameContent(old, next)) details.push(kind.describeContent(old, next));
      differences.push(...changed(subject, name, details));
    }
    for (const old of removed) {
      const name = labelIn(olds, old);
      oldTargets.set(old.id, { key: keyOf(old), label: name });
      differences.push({ subject, change: 'removed', name, details: [] });
    }
  }
  diffKind(IMAGES);
  diffKind(ENVELOPES);
  diffKind(SOUNDS);

  const lookUp =
    (targets: typeof oldTargets): Targets =>
    (ref) => {
      const label = ref === null ? 'none' : 'missing';
      return (typeof ref === 'string' && targets.get(ref)) || { key: label, label };
    };
  return { differences, before: lookUp(oldTargets), after: lookUp(newTargets) };
}
