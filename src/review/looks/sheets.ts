import {
  effectiveGroup,
  groupsInOrder,
  layerOf,
  layersInOrder,
  physicsLayer,
  type MapContent,
} from '../../model/document.ts';
import { envelopeRange, isAnimated } from '../../model/envelope.ts';
import { resolve, type ImageId } from '../../model/ids.ts';
import { SHEET_COLUMNS, SHEET_TILES } from '../../model/pixels.ts';
import { boundsOf, poseOf, posed } from '../../model/quadGeometry.ts';
import {
  WORLD_PER_TILE,
  type EnvelopeUse,
  type Group,
  type Quad,
  type QuadLayer,
  type Rect,
  type Rgba,
  type TileLayer,
} from '../../model/records.ts';
import { intersectRects } from '../../model/region.ts';
import { idAt, type TileGrid } from '../../model/tileGrid.ts';
import {
  SWATCH_SIDE,
  UNKNOWN_SWATCH,
  WHITE_SWATCH,
  embeddedSwatch,
  type Swatch,
  type Swatches,
} from './swatch.ts';

/** A tile layer or one quad, as it lies over the game's cells. */
export interface Sheet {
  /** The cells that it can draw on. */
  readonly bounds: Rect;
  /** Sheets that draw alike share this: tile layers of one image and colour. */
  readonly family: string;
  readonly isQuad: boolean;
  /** Whether it is a tile layer that is drawn over the tees. */
  readonly isForeground: boolean;
  /** False if it moves or fades. */
  readonly isSteady: boolean;
  /** Writes the cell's mean colour, multiplied by alpha. Returns which of 255 parts of the sheet that is, or 0 for none. */
  draw(x: number, y: number, color: Float32Array): number;
}

/** A quad over more cells is sampled once a cell. */
const MOST_FINE_CELLS = 400;
const FINE_SAMPLES = [1 / 6, 1 / 2, 5 / 6];
const TRIANGLES = [
  [0, 1, 3],
  [0, 3, 2],
] as const;

function groupsOverPhysics(map: MapContent): Group[] {
  return groupsInOrder(map)
    .map((group) => effectiveGroup(map, group))
    .filter(({ parallax }) => parallax.x === 100 && parallax.y === 100);
}

/** What pulses is judged at its strongest. */
function tintOf(map: MapContent, { r, g, b, a }: Rgba, use: EnvelopeUse): number[] {
  const envelope = resolve(map.envelopes, use.envelope);
  return [r, g, b, a].map((value, channel) => {
    const factor = envelope ? envelopeRange(envelope, channel, 1)[1] : 1;
    return Math.min(Math.max((value / 255) * factor, 0), 1);
  });
}

const isStill = (map: MapContent, ...uses: EnvelopeUse[]): boolean =>
  !uses.some(({ envelope }) => isAnimated(resolve(map.envelopes, envelope)));

function cellsUnder({ x, y, width, height }: Rect): Rect {
  const [left, top] = [x, y].map((world) => Math.floor(world / WORLD_PER_TILE));
  const [right, bottom] = [x + width, y + height].map((world) => Math.ceil(world / WORLD_PER_TILE));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function isAfterGame(map: MapContent, layer: TileLayer): boolean {
  const [layers, game] = [layersInOrder(map), physicsLayer(map, 'game')];
  return game !== undefined && layers.indexOf(layer) > layers.indexOf(game);
}

function tileSheet(
  map: MapContent,
  layer: TileLayer,
  grid: TileGrid,
  group: Group,
  swatch: Swatch,
  bounds: Rect,
): Sheet {
  const tint = tintOf(map, layer.color, layer.colorEnvelope);
  const colors = new Float32Array(SHEET_TILES * 4);
  const side = SWATCH_SIDE / SHEET_COLUMNS;
  for (let at = 0; at < swatch.length; at++) {
    const [pixel, channel] = [at >> 2, at & 3];
    const id =
      Math.floor(pixel / SWATCH_SIDE / side) * SHEET_COLUMNS + Math.floor((pixel % SWATCH_SIDE) / side);
    colors[id * 4 + channel] += (swatch[at] * tint[3] * (channel < 3 ? tint[channel] : 1)) / side ** 2;
  }
  const [dx, dy] = [group.offset.x, group.offset.y].map((world) => Math.round(world / WORLD_PER_TILE));
  return {
    bounds,
    family: [resolve(map.images, layer.image)?.id, ...tint].join(),
    isQuad: false,
    isForeground: isAfterGame(map, layer),
    isSteady: isStill(map, layer.colorEnvelope),
    draw(x, y, color) {
      // The game repeats a layer's edge.
      const id = idAt(
        grid,
        Math.max(Math.min(x + dx, grid.width - 1), 0),
        Math.max(Math.min(y + dy, grid.height - 1), 0),
      );
      if (id !== 0) for (let channel = 0; channel < 4; channel++) color[channel] = colors[id * 4 + channel];
      return id;
    },
  };
}

function quadSheet(
  map: MapContent,
  quad: Quad,
  group: Group,
  swatch: Swatch,
  family: string,
  limit: Rect,
): Sheet[] {
  const corners = posed(quad, poseOf(quad, map.envelopes, 0)).corners.map((corner) => ({
    ...corner,
    x: corner.x - group.offset.x,
    y: corner.y - group.offset.y,
    tint: tintOf(map, corner.color, quad.colorEnvelope),
  }));
  const bounds = intersectRects(cellsUnder(boundsOf(corners)), limit);
  if (!bounds) return [];
  const triangles = TRIANGLES.map(([a, b, c]) => ({ a: corners[a], b: corners[b], c: corners[c] }));
  const samples = bounds.width * bounds.height > MOST_FINE_CELLS ? [0.5] : FINE_SAMPLES;
  const texel = (position: number): number => Math.floor(position * SWATCH_SIDE) & (SWATCH_SIDE - 1);

  function addSample(worldX: number, worldY: number, color: Float32Array): void {
    for (const { a, b, c } of triangles) {
      const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
      const ofB = ((worldX - a.x) * (c.y - a.y) - (worldY - a.y) * (c.x - a.x)) / area;
      const ofC = ((b.x - a.x) * (worldY - a.y) - (b.y - a.y) * (worldX - a.x)) / area;
      const ofA = 1 - ofB - ofC;
      if (!(Math.min(ofA, ofB, ofC) >= -1e-9)) continue;
      const at =
        (texel(a.v * ofA + b.v * ofB + c.v * ofC) * SWATCH_SIDE + texel(a.u * ofA + b.u * ofB + c.u * ofC)) *
        4;
      const alpha = (a.tint[3] * ofA + b.tint[3] * ofB + c.tint[3] * ofC) / samples.length ** 2;
      for (let channel = 0; channel < 3; channel++)
        color[channel] +=
          swatch[at + channel] *
          alpha *
          (a.tint[channel] * ofA + b.tint[channel] * ofB + c.tint[channel] * ofC);
      color[3] += swatch[at + 3] * alpha;
      return;
    }
  }

  return [
    {
      bounds,
      family,
      isQuad: true,
      isForeground: false,
      isSteady: isStill(map, quad.colorEnvelope, quad.positionEnvelope),
      draw(x, y, color) {
        color.fill(0);
        for (const dy of samples)
          for (const dx of samples) addSample((x + dx) * WORLD_PER_TILE, (y + dy) * WORLD_PER_TILE, color);
        if (color[3] === 0) return 0;
        // A picture on a quad may show wall in one colour and sky in another.
        const shade = (channel: number): number => Math.min(Math.floor((color[channel] / color[3]) * 4), 3);
        return 1 + shade(0) + shade(1) * 4 + shade(2) * 16;
      },
    },
  ];
}

function drawnLayers(map: MapContent, group: Group): (TileLayer | QuadLayer)[] {
  return group.layerIds
    .map((id) => layerOf(map, id))
    .flatMap((layer) =>
      layer.type === 'quads' || (layer.type === 'tiles' && layer.kind === 'design') ? [layer] : [],
    );
}

/** The images that `sheetsOf` reads. */
export function imagesOverPhysics(map: MapContent): Set<ImageId> {
  const layers = groupsOverPhysics(map).flatMap((group) => drawnLayers(map, group));
  return new Set(layers.flatMap(({ image }) => resolve(map.images, image)?.id ?? []));
}

/** All that keeps its place over the game's cells as the camera moves, front first. */
export function sheetsOf(map: MapContent, world: Rect, given?: Swatches): Sheet[] {
  const swatches = new Map(given);
  function swatchFor(layer: TileLayer | QuadLayer): Swatch {
    const image = resolve(map.images, layer.image);
    if (!image) return WHITE_SWATCH;
    const swatch = swatches.get(image.id) ?? embeddedSwatch(image) ?? UNKNOWN_SWATCH;
    swatches.set(image.id, swatch);
    return swatch;
  }
  return groupsOverPhysics(map)
    .flatMap((group) => {
      const limit = group.clipped ? intersectRects(cellsUnder(group.clip), world) : world;
      if (!limit) return [];
      return drawnLayers(map, group).flatMap((layer) => {
        const swatch = swatchFor(layer);
        if (layer.type === 'quads')
          return layer.quads.flatMap((quad, at) =>
            quadSheet(map, quad, group, swatch, `${layer.id} ${at}`, limit),
          );
        const grid = map.grids.get(layer.id);
        return grid ? [tileSheet(map, layer, grid, group, swatch, limit)] : [];
      });
    })
    .reverse();
}
