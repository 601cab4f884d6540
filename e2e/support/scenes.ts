import { setTile, type LayerAddress, type TileFields } from '../../src/edit/tileAccess.ts';
import { transact } from '../../src/edit/transaction.ts';
import { writeMap } from '../../src/mapfile/writeMap.ts';
import { newId, type EnvelopeId, type ImageId } from '../../src/model/ids.ts';
import { newGroup, newMap, newQuad, newQuadLayer, newTileLayer } from '../../src/model/newRecords.ts';
import type * as Records from '../../src/model/records.ts';
import { emptyGrid, type TileGrid } from '../../src/model/tileGrid.ts';

export const GREY = [128, 128, 128];

/** A square view is 1050 units wide at zoom 1, so in this one a pixel's position is its world position. */
export const UNIT_VIEW = { centerX: 256, centerY: 256, zoom: 512 / 1050, timeMs: 0, width: 512, height: 512 };

type Placed = [x: number, y: number, fields: TileFields];

/** Builds a map file with no sky, in which each design layer has a group of its own. */
export class Scene {
  private readonly dialect: Records.Dialect;
  private readonly groups: Records.Group[] = [];
  private readonly layers: Records.Layer[] = [];
  private readonly grids = new Map<Records.Layer['id'], TileGrid>();
  private readonly images: Records.MapImage[] = [];
  private readonly envelopes: Records.Envelope[] = [];
  private readonly cells: [LayerAddress, ...Placed][] = [];

  constructor(dialect: Records.Dialect = 'ddnet') {
    this.dialect = dialect;
    const game = newTileLayer('game');
    this.grids.set(game.id, emptyGrid('game', 16, 16));
    this.add(game);
  }

  /** Three channels from `colorAt` make an RGB image, four an RGBA one. */
  embedded(width: number, height: number, colorAt: (x: number, y: number) => number[]): ImageId {
    const channels = colorAt(0, 0).length;
    const bytes = new Uint8Array(width * height * channels);
    for (let at = 0; at < width * height; at++)
      bytes.set(colorAt(at % width, Math.floor(at / width)), at * channels);
    const pixels = { bytes, deflated: false, size: bytes.length };
    return this.image({ width, height, format: channels === 3 ? 'rgb' : 'rgba', external: false, pixels });
  }

  /** External, unless the fields say otherwise. */
  image(fields: Partial<Records.MapImage>): ImageId {
    const id = newId('image');
    const name = `image${this.images.length}`;
    this.images.push({
      id,
      name,
      width: 1024,
      height: 1024,
      format: 'rgba',
      external: true,
      pixels: null,
      ...fields,
    });
    return id;
  }

  envelope(channels: number, points: Records.EnvelopePoint[]): EnvelopeId {
    const id = newId('envelope');
    this.envelopes.push({ id, name: '', channels, synchronized: true, points });
    return id;
  }

  tiles(
    cells: Placed[],
    fields: Partial<Records.TileLayer> = {},
    group: Partial<Records.Group> = {},
    sideTiles = 16,
  ): void {
    const layer = newTileLayer('design', fields);
    this.grids.set(layer.id, emptyGrid('design', sideTiles, sideTiles));
    for (const cell of cells) this.cells.push([[this.groups.length, 0], ...cell]);
    this.add(layer, group);
  }

  quad(
    [x, y, width, height]: number[],
    image: Records.QuadLayer['image'] = null,
    fields: Partial<Records.Quad> = {},
    group: Partial<Records.Group> = {},
  ): void {
    this.add(newQuadLayer({ image, quads: [{ ...newQuad({ x, y, width, height }), ...fields }] }), group);
  }

  physics(kind: Records.PhysicsKind, ...cell: Placed): void {
    this.cells.push([kind, ...cell]);
  }

  bytes(): Uint8Array {
    const byId = <Id, Item extends { id: Id }>(items: Item[]) =>
      new Map(items.map((item) => [item.id, item]));
    const [groups, images, envelopes] = [byId(this.groups), byId(this.images), byId(this.envelopes)];
    const blank = newMap();
    const header = {
      ...blank.header,
      dialect: this.dialect,
      groupIds: [...groups.keys()],
      imageIds: [...images.keys()],
      envelopeIds: [...envelopes.keys()],
    };
    const map = { ...blank, header, groups, images, envelopes, layers: byId(this.layers), grids: this.grids };
    return writeMap(transact(map, (edit) => this.cells.forEach((cell) => setTile(edit, ...cell))));
  }

  private add(layer: Records.Layer, group: Partial<Records.Group> = {}): void {
    this.layers.push(layer);
    this.groups.push(newGroup({ ...group, layerIds: [layer.id] }));
  }
}
