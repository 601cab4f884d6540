import fc from 'fast-check';
import { utf8Length } from '../model/bytes.ts';
import { makeCell } from '../model/cells.ts';
import type { MapDocument } from '../model/document.ts';
import { GridDraft } from '../model/gridDraft.ts';
import { newId, type EnvelopeId, type ImageId, type SoundId } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import { KIND_NAMES, newGroup, newTileLayer } from '../model/newRecords.ts';
import {
  PHYSICS_KINDS,
  type Dialect,
  type Envelope,
  type EnvelopeUse,
  type Layer,
  type MapImage,
  type MapSound,
  type PackedBytes,
  type Quad,
  type SoundSource,
  type TileKind,
} from '../model/records.ts';
import { emptyGrid, type TileGrid } from '../model/tileGrid.ts';

// Every value is one that a file can hold exactly, so a generated map must come back from one unchanged.

interface AssetIds {
  readonly imageIds: ImageId[];
  readonly envelopeIds: EnvelopeId[];
  readonly soundIds: SoundId[];
}

interface LayerWithGrid {
  readonly layer: Layer;
  readonly grid?: TileGrid;
}

const record = <Value>(fields: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> }): fc.Arbitrary<Value> =>
  fc.record(fields, { noNullPrototype: true }) as fc.Arbitrary<Value>;
const few = <Value>(item: fc.Arbitrary<Value>, maxLength = 3): fc.Arbitrary<Value[]> =>
  fc.array(item, { maxLength });
const four = <Value>(item: fc.Arbitrary<Value>): fc.Arbitrary<[Value, Value, Value, Value]> =>
  fc.tuple(item, item, item, item);

const byte = fc.nat(255);
const int = fc.integer({ min: -1_000_000, max: 1_000_000 });
const fixed = int.map((value) => value / 1024);
const color = record({ r: byte, g: byte, b: byte, a: byte });
const side = fc.integer({ min: GAME_LIMITS.minLayerTiles, max: 75 });
const tableOf = <Value extends { id: string }>(records: Value[]): Map<Value['id'], Value> =>
  new Map(records.map((item) => [item.id, item]));
const plain = (bytes: Uint8Array): PackedBytes => ({ bytes, deflated: false, size: bytes.length });
const refTo = <Id>(ids: Id[]): fc.Arbitrary<Id | null> => fc.constantFrom<(Id | null)[]>(null, ...ids);

function text(maxBytes: number): fc.Arbitrary<string> {
  const unit = fc.constantFrom('a', 'Z', '_', ' ', '7', 'é', '世', '🙂');
  return fc.string({ unit, maxLength: 11 }).filter((value) => utf8Length(value) <= maxBytes);
}

const layerName = text(GAME_LIMITS.layerNameBytes);

function arbitraryGrid(kind: TileKind, width: number, height: number): fc.Arbitrary<TileGrid> {
  const cell = record({
    id: byte,
    flags: fc.nat(15),
    number: byte,
    delay: byte,
    force: byte,
    maxSpeed: byte,
    angle: fc.nat(359),
  });
  const run = record({
    start: fc.nat(width * height - 1),
    length: fc.oneof(fc.constant(1), fc.nat(600)),
    cell,
  });
  return few(run, 8).map((runs) => {
    const draft = new GridDraft(emptyGrid(kind, width, height));
    for (const { start, length, cell: fields } of runs) {
      for (let at = start; at < start + length; at++)
        draft.set(at % width, Math.floor(at / width), makeCell(fields));
    }
    return draft.finish();
  });
}

const image: fc.Arbitrary<MapImage> = record({
  name: text(GAME_LIMITS.assetNameBytes),
  width: fc.constantFrom(1, 16, 32),
  height: fc.constantFrom(3, 16),
  format: fc.constantFrom('rgba' as const, 'rgb' as const),
  external: fc.boolean(),
  shade: byte,
}).map(({ shade, ...fields }) => {
  const length = fields.width * fields.height * (fields.format === 'rgb' ? 3 : 4);
  const pixels = fields.external ? null : plain(Uint8Array.from({ length }, (_, at) => at * shade));
  return { id: newId('image'), ...fields, pixels };
});

const sound: fc.Arbitrary<MapSound> = record({
  name: text(GAME_LIMITS.assetNameBytes),
  bytes: fc.option(fc.uint8Array({ minLength: 1 })),
}).map(({ name, bytes }) => ({ id: newId('sound'), name, external: !bytes, data: bytes && plain(bytes) }));

// Tangents that are all zero read back as none.
const tangents = record({
  inMs: four(int),
  inValue: four(fixed),
  outMs: four(fc.integer({ min: 1, max: 999 })),
  outValue: four(fixed),
});

const envelope: fc.Arbitrary<Envelope> = record({
  name: text(GAME_LIMITS.envelopeNameBytes),
  channels: fc.constantFrom(1, 3, 4),
  synchronized: fc.boolean(),
  points: few(
    record({
      timeMs: fc.nat(60_000),
      curve: fc.nat(5),
      values: four(fixed),
      tangents: fc.option(tangents, { freq: 2 }),
    }),
  ),
}).map((fields) => ({
  id: newId('envelope'),
  ...fields,
  points: fields.points.toSorted((a, b) => a.timeMs - b.timeMs),
}));

function freeLayer({ imageIds, envelopeIds, soundIds }: AssetIds): fc.Arbitrary<LayerWithGrid> {
  const use: fc.Arbitrary<EnvelopeUse> = record({ envelope: refTo(envelopeIds), offsetMs: int });
  const point = record({ x: fixed, y: fixed });
  const common = { name: layerName, detail: fc.boolean() };
  const quad: fc.Arbitrary<Quad> = record({
    corners: four(record({ x: fixed, y: fixed, u: fixed, v: fixed, color })),
    pivot: point,
    positionEnvelope: use,
    colorEnvelope: use,
  });
  const source: fc.Arbitrary<SoundSource> = record({
    position: point,
    shape: fc.oneof(
      record({ type: fc.constant('circle' as const), radius: fc.nat(5000) }),
      record({
        type: fc.constant('rectangle' as const),
        width: fixed.map(Math.abs),
        height: fixed.map(Math.abs),
      }),
    ),
    loop: fc.boolean(),
    pan: fc.boolean(),
    delaySeconds: fc.nat(100),
    falloff: byte,
    positionEnvelope: use,
    volumeEnvelope: use,
  });
  const automapper = fc.option(
    record({ config: fc.integer({ min: -1, max: 9 }), seed: int, automatic: fc.boolean() }),
  );
  const design = record({ ...common, image: refTo(imageIds), color, colorEnvelope: use, automapper });
  const designGrid = fc.tuple(side, side).chain(([width, height]) => arbitraryGrid('design', width, height));
  return fc.oneof(
    fc
      .tuple(design, designGrid)
      .map(([fields, grid]): LayerWithGrid => ({ layer: newTileLayer('design', fields), grid })),
    record({ ...common, image: refTo(imageIds), quads: few(quad) }).map((fields): LayerWithGrid => ({
      layer: { id: newId('layer'), type: 'quads', ...fields },
    })),
    record({ ...common, sound: refTo(soundIds), sources: few(source) }).map((fields): LayerWithGrid => ({
      layer: { id: newId('layer'), type: 'sounds', legacy: false, ...fields },
    })),
  );
}

const physicsLayers: fc.Arbitrary<LayerWithGrid[]> = fc
  .tuple(side, side, fc.subarray(PHYSICS_KINDS.filter((kind) => kind !== 'game')))
  .chain(([width, height, kinds]) =>
    fc.tuple(...(['game', ...kinds] as const).map((kind) => arbitraryGrid(kind, width, height))),
  )
  .map((grids) =>
    grids.map((grid) => ({ layer: newTileLayer(grid.kind, { name: KIND_NAMES[grid.kind] }), grid })),
  );

const groupFields = record({
  name: layerName,
  offset: record({ x: int, y: int }),
  parallax: record({ x: int, y: int }),
  clipped: fc.boolean(),
  clip: record({ x: int, y: int, width: fc.nat(9999), height: fc.nat(9999) }),
});

const headerFields = record({
  dialect: fc.constantFrom<Dialect[]>('ddnet', '0.7'),
  info: record({
    author: text(GAME_LIMITS.authorBytes),
    version: text(GAME_LIMITS.versionBytes),
    credits: text(GAME_LIMITS.creditsBytes),
    license: text(GAME_LIMITS.licenseBytes),
  }),
  settings: few(text(GAME_LIMITS.settingBytes)),
});

/** Small maps made from nothing, with a game layer, every other kind of record, and no bad reference. */
export function arbitraryMap(): fc.Arbitrary<MapDocument> {
  return fc.tuple(few(image), few(envelope), few(sound, 2)).chain(([images, envelopes, sounds]) => {
    const ids: AssetIds = {
      imageIds: images.map(({ id }) => id),
      envelopeIds: envelopes.map(({ id }) => id),
      soundIds: sounds.map(({ id }) => id),
    };
    const freeGroups = few(record({ fields: groupFields, members: few(freeLayer(ids)) }), 2);
    return fc
      .tuple(headerFields, freeGroups, physicsLayers, freeGroups)
      .map(([header, behind, physics, inFront]): MapDocument => {
        const parts = [...behind, { fields: { name: 'Game' }, members: physics }, ...inFront];
        const groups = parts.map(({ fields, members }) =>
          newGroup({ ...fields, layerIds: members.map(({ layer }) => layer.id) }),
        );
        const members = parts.flatMap((part) => part.members);
        return {
          header: { ...header, ...ids, groupIds: groups.map(({ id }) => id) },
          groups: tableOf(groups),
          layers: tableOf(members.map(({ layer }) => layer)),
          grids: new Map(members.flatMap(({ layer, grid }) => (grid ? [[layer.id, grid] as const] : []))),
          images: tableOf(images),
          envelopes: tableOf(envelopes),
          sounds: tableOf(sounds),
          source: null,
        };
      });
  });
}
