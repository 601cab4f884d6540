import type { MapDocument } from './document.ts';
import { newId } from './ids.ts';
import { withNumberedMembers } from './members.ts';
import {
  NO_ENVELOPE,
  WHITE,
  type Group,
  type Layer,
  type Quad,
  type QuadLayer,
  type SoundLayer,
  type Rect,
  type Rgba,
  type TileKind,
  type TileLayer,
} from './records.ts';
import { emptyGrid } from './tileGrid.ts';
import { GAME_PLACEMENT } from './view.ts';

export const KIND_NAMES: Readonly<Record<TileKind, string>> = {
  design: 'Tiles',
  game: 'Game',
  front: 'Front',
  tele: 'Tele',
  speedup: 'Speedup',
  switch: 'Switch',
  tune: 'Tune',
};

export function newGroup(fields: Partial<Group> = {}): Group {
  const clip = { x: 0, y: 0, width: 0, height: 0 };
  return { id: newId('group'), name: '', ...GAME_PLACEMENT, clipped: false, clip, layerIds: [], ...fields };
}

export function newTileLayer(kind: TileKind, fields: Partial<TileLayer> = {}): TileLayer {
  return {
    id: newId('layer'),
    type: 'tiles',
    kind,
    name: KIND_NAMES[kind],
    detail: false,
    image: null,
    color: WHITE,
    colorEnvelope: NO_ENVELOPE,
    automapper: null,
    ...fields,
  };
}

export function newSoundLayer(fields: Partial<SoundLayer> = {}): SoundLayer {
  return {
    id: newId('layer'),
    type: 'sounds',
    name: 'Sounds',
    detail: false,
    sound: null,
    sources: [],
    legacy: false,
    ...fields,
  };
}

export function newQuadLayer(fields: Partial<QuadLayer> = {}): QuadLayer {
  return {
    id: newId('layer'),
    type: 'quads',
    name: 'Quads',
    detail: false,
    image: null,
    quads: [],
    ...fields,
  };
}

export function newQuad({ x, y, width, height }: Rect, top: Rgba = WHITE, bottom: Rgba = top): Quad {
  return {
    corners: [
      { x, y, u: 0, v: 0, color: top },
      { x: x + width, y, u: 1, v: 0, color: top },
      { x, y: y + height, u: 0, v: 1, color: bottom },
      { x: x + width, y: y + height, u: 1, v: 1, color: bottom },
    ],
    pivot: { x: x + width / 2, y: y + height / 2 },
    positionEnvelope: NO_ENVELOPE,
    colorEnvelope: NO_ENVELOPE,
  };
}

/** A sky and an empty game layer, as DDNet's editor starts. */
export function newMap(widthTiles = 50, heightTiles = 50): MapDocument {
  const skyQuad = newQuad(
    { x: -800, y: -600, width: 1600, height: 1200 },
    { r: 94, g: 132, b: 174, a: 255 },
    { r: 204, g: 232, b: 255, a: 255 },
  );
  const sky = withNumberedMembers(newQuadLayer({ name: 'Sky', quads: [skyQuad] }));
  const game = newTileLayer('game');
  const groups = [
    newGroup({ name: 'Background', parallax: { x: 0, y: 0 }, layerIds: [sky.id] }),
    newGroup({ name: 'Game', layerIds: [game.id] }),
  ];
  return {
    header: {
      dialect: 'ddnet',
      info: { author: '', version: '', credits: '', license: '' },
      settings: [],
      groupIds: groups.map((group) => group.id),
      imageIds: [],
      envelopeIds: [],
      soundIds: [],
    },
    groups: new Map(groups.map((group) => [group.id, group])),
    layers: new Map([sky, game].map((layer: Layer) => [layer.id, layer])),
    grids: new Map([[game.id, emptyGrid('game', widthTiles, heightTiles)]]),
    images: new Map(),
    envelopes: new Map(),
    sounds: new Map(),
    source: null,
  };
}
