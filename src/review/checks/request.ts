import { buffersOfSlabs, gridFromSlabs, slabsFromGrid, type GridSlabs } from '../../mapfile/gridSlabs.ts';
import { detached } from '../../model/bytes.ts';
import {
  groupsInOrder,
  layersInOrder,
  physicsGrid,
  type MapContent,
  type MapDocument,
} from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { Layer, PackedBytes } from '../../model/records.ts';
import { atOnce, type Steps } from '../../model/steps.ts';
import type { Swatches } from '../looks/swatch.ts';
import { hasQuadEntities } from './course.ts';
import { RULES, checkMap, type Finding, type Input, type Rule } from './index.ts';

/** Only some inputs of a map, in a form that is cheap to send to a worker. */
export interface PackedMap {
  readonly map: Omit<MapContent, 'grids'>;
  readonly grids: readonly (readonly [LayerId, GridSlabs])[];
  readonly bytes?: Uint8Array;
}

/** Some rules and only what they read. */
export interface CheckRequest extends PackedMap {
  readonly ruleIds: readonly string[];
  /** Present if a rule reads pictures. It starts empty, for whoever has the art to fill. */
  readonly swatches?: Swatches;
}

function valuesOf(map: MapDocument, input: Input): unknown[] {
  switch (input) {
    case 'settings':
      return [map.header.settings];
    case 'info':
      return [map.header.info];
    case 'file':
      return [map.source?.bytes];
    case 'media':
      return [map.images, map.sounds];
    case 'pictures':
      return [map.images];
    case 'records':
      return [map.groups, map.layers, map.images, map.sounds, map.envelopes, map.header.dialect];
    case 'design':
      return [...groupsInOrder(map), ...[...map.grids.values()].filter(({ kind }) => kind === 'design')];
    default:
      return [physicsGrid(map, input)];
  }
}

/** Whether the rule may answer differently. Documents share what edits did not touch, so identity tells. */
export function inputsDiffer(
  { inputs }: Pick<Rule, 'inputs'>,
  before: MapDocument,
  after: MapDocument,
): boolean {
  // Rules of the game layer also ask which other layers exist, and what kind of map it is.
  const valuesFor = (map: MapDocument): unknown[] => [
    inputs.includes('game') && layersInOrder(map).filter((layer) => layer.type === 'tiles').length,
    inputs.includes('game') && map.images.size > 0,
    inputs.includes('game') && hasQuadEntities(map),
    ...inputs.flatMap((input) => valuesOf(map, input)),
  ];
  const [old, current] = [valuesFor(before), valuesFor(after)];
  return old.length !== current.length || old.some((value, at) => value !== current[at]);
}

function mapValues<Key, Value>(
  table: ReadonlyMap<Key, Value>,
  change: (value: Value) => Value,
): Map<Key, Value> {
  return new Map([...table].map(([key, value]) => [key, change(value)]));
}

export function* requestSteps(map: MapDocument, rules: readonly Rule[]): Steps<CheckRequest> {
  const inputs = new Set(rules.flatMap((rule) => rule.inputs));
  return {
    ruleIds: rules.map(({ id }) => id),
    ...(yield* packingSteps(map, inputs)),
    ...(inputs.has('pictures') && { swatches: new Map() }),
  };
}

export const requestFor = (map: MapDocument, rules: readonly Rule[]): CheckRequest =>
  atOnce(requestSteps(map, rules));

export const packMap = (map: MapDocument, inputs: ReadonlySet<Input>): PackedMap =>
  atOnce(packingSteps(map, inputs));

/** A step for each grid, since copying all of a large map's would stall the page. */
function* packingSteps(map: MapDocument, inputs: ReadonlySet<Input>): Steps<PackedMap> {
  const wanted = [...map.grids].filter(([, grid]) => inputs.has(grid.kind));
  const grids: [LayerId, GridSlabs][] = [];
  for (const [id, grid] of wanted) yield grids.push([id, slabsFromGrid(grid)]) / wanted.length;
  const media = (packed: PackedBytes | null): PackedBytes | null =>
    packed && inputs.has('media') ? detached(packed) : null;
  const slim = (layer: Layer): Layer =>
    layer.type === 'quads' && !inputs.has('records') ? { ...layer, quads: [] } : layer;
  return {
    map: {
      header: map.header,
      groups: map.groups,
      layers: mapValues(map.layers, slim),
      images: mapValues(map.images, (image) => ({ ...image, pixels: media(image.pixels) })),
      sounds: mapValues(map.sounds, (sound) => ({ ...sound, data: media(sound.data) })),
      envelopes: mapValues(map.envelopes, (envelope) =>
        inputs.has('pictures') ? envelope : { ...envelope, points: [] },
      ),
    },
    grids,
    bytes: inputs.has('file') ? map.source?.bytes : undefined,
  };
}

/** What a message to a worker may take along uncopied. */
export const gridBuffersOf = ({ grids }: PackedMap): ArrayBufferLike[] =>
  grids.flatMap(([, slabs]) => buffersOfSlabs(slabs));

export function unpackMap({ map, grids }: PackedMap): MapContent {
  return { ...map, grids: new Map(grids.map(([id, slabs]) => [id, gridFromSlabs(slabs)])) };
}

export function answerRequest({ ruleIds, bytes, swatches, ...packed }: CheckRequest): Finding[] {
  return checkMap(unpackMap(packed), {
    bytes,
    swatches,
    enabled: ruleIds,
    muted: RULES.map(({ id }) => id).filter((id) => !ruleIds.includes(id)),
  });
}
