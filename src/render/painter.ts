import {
  CLEAR,
  Container,
  GlProgram,
  RenderContainer,
  Shader,
  State,
  UniformGroup,
  type Geometry,
  type RenderTexture,
} from 'pixi.js';
import { WORLD_PER_TILE } from '../model/records.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import type { Gpu, GpuTexture } from './gpuTexture.ts';
import type { GroupView } from './groupView.ts';
import { INDICES_PER_QUAD, type QuadBatch } from './quadMesh.ts';
import {
  LIKE_TILES_FRAGMENT,
  LIKE_TILES_VERTEX,
  LOD_BIAS,
  NUMBERED_FRAGMENT,
  QUAD_VERTEX,
  TILE_FRAGMENT,
  TILE_VERTEX,
  quadFragment,
} from './shaders.ts';
import type { PlacedSprite } from './sprites/spriteList.ts';
import { SpritePool } from './sprites/spritePool.ts';
import type { TileMesh } from './tileMesh.ts';

interface TileDraw {
  readonly type: 'tiles';
  readonly view: GroupView;
  readonly grid: TileGrid;
  readonly mesh: TileMesh;
  /** Read when drawing, because a later layer of the same plan can replace the texture. */
  readonly tiles: { readonly texture: GpuTexture | null };
  readonly tint: readonly number[];
  readonly digits: GpuTexture | null;
  /** Whether a tile hides what is behind it. Absent if none does. */
  readonly isOpaque?: (id: number) => boolean;
}

interface QuadDraw {
  readonly type: 'quads';
  readonly view: GroupView;
  readonly batch: QuadBatch;
  readonly image: GpuTexture | null;
  readonly alpha: number;
}

export interface SpriteDraw {
  readonly type: 'sprites';
  readonly view: GroupView;
  readonly placed: readonly PlacedSprite[];
}

/** A frame has at most two draws of sprites: one among the layers, and one after them all. */
export type Draw = TileDraw | QuadDraw | SpriteDraw;

const GAME_GREY = [128 / 255, 128 / 255, 128 / 255, 1];
/** Numbers fade in between these tile sizes. Smaller ones would only be noise. */
const NUMBERS_FROM_PIXELS = 7;
const NUMBERS_FULL_PIXELS = 11;
const Unit = { lookup: 0, picture: 1, digits: 2 } as const;

function makeShader(name: string, vertex: string, fragment: string, uniforms: UniformGroup): Shader {
  const glProgram = GlProgram.from({ name, vertex, fragment, preferredFragmentPrecision: 'highp' });
  return new Shader({ glProgram, resources: { uniforms } });
}

/** Issues a plan's draws through Pixi. */
export class Painter {
  private readonly gpu: Gpu;
  private readonly state = State.for2d();
  private readonly pools = [new SpritePool(), new SpritePool()];
  private readonly stage = new Container({
    children: [
      new RenderContainer({ render: () => this.issueDraws(this.underSprites) }),
      this.pools[0].container,
      new RenderContainer({ render: () => this.issueDraws(this.overSprites) }),
      this.pools[1].container,
    ],
  });
  private underSprites: (TileDraw | QuadDraw)[] = [];
  private overSprites: (TileDraw | QuadDraw)[] = [];

  private readonly tileUniforms = new UniformGroup({
    uCells: { type: 'i32', value: Unit.lookup },
    uTiles: { type: 'i32', value: Unit.picture },
    uDigits: { type: 'i32', value: Unit.digits },
    uOriginTile: { type: 'vec2<i32>', value: new Int32Array(2) },
    uLayerTiles: { type: 'vec2<i32>', value: new Int32Array(2) },
    uView: { type: 'vec4<f32>', value: new Float32Array(4) },
    uTargetPixels: { type: 'vec2<f32>', value: new Float32Array(2) },
    uTint: { type: 'vec4<f32>', value: new Float32Array(4) },
    uSliceCount: { type: 'i32', value: 0 },
    uFlatSlices: { type: 'vec4<i32>', size: 2, value: new Int32Array(8) },
    uLod: { type: 'f32', value: 0 },
    uPremultiplied: { type: 'f32', value: 0 },
    uPixelsPerTile: { type: 'f32', value: 0 },
    uNumberAlpha: { type: 'f32', value: 0 },
    uTwoLines: { type: 'f32', value: 0 },
  });
  private readonly quadUniforms = new UniformGroup({
    uEnvelopes: { type: 'i32', value: Unit.lookup },
    uImage: { type: 'i32', value: Unit.picture },
    uView: { type: 'vec4<f32>', value: new Float32Array(4) },
    uAlpha: { type: 'f32', value: 0 },
  });
  private readonly shaders = {
    tiles: makeShader('tiles', TILE_VERTEX, TILE_FRAGMENT, this.tileUniforms),
    likeTiles: makeShader('like-tiles', LIKE_TILES_VERTEX, LIKE_TILES_FRAGMENT, this.tileUniforms),
    numbered: makeShader('numbered-tiles', TILE_VERTEX, NUMBERED_FRAGMENT, this.tileUniforms),
    quads: makeShader('quads', QUAD_VERTEX, quadFragment(true), this.quadUniforms),
    plainQuads: makeShader('plain-quads', QUAD_VERTEX, quadFragment(false), this.quadUniforms),
  };

  constructor(gpu: Gpu) {
    this.gpu = gpu;
  }

  /** Draws to the canvas, or to the target if there is one. */
  paint(draws: readonly Draw[], target?: RenderTexture): void {
    let layers = this.underSprites;
    let pool = 0;
    for (const draw of draws) {
      if (draw.type === 'sprites') {
        this.pools[pool++].show(draw.placed, draw.view, target !== undefined);
        layers = this.overSprites;
      } else layers.push(draw);
    }
    this.gpu.stats.drawCalls = 0;
    this.gpu.renderer.render({ container: this.stage, target, clear: CLEAR.COLOR, clearColor: GAME_GREY });
    for (const sprites of this.pools) sprites.clear();
    this.underSprites = [];
    this.overSprites = [];
  }

  private issueDraws(draws: readonly (TileDraw | QuadDraw)[]): void {
    const { gl } = this.gpu.renderer;
    let current: GroupView | undefined;
    for (const draw of draws) {
      if (draw.view !== current) {
        const { scissor, targetPixels } = (current = draw.view);
        if (scissor) {
          gl.enable(gl.SCISSOR_TEST);
          gl.scissor(
            scissor.x,
            targetPixels.height - scissor.y - scissor.height,
            scissor.width,
            scissor.height,
          );
        } else gl.disable(gl.SCISSOR_TEST);
      }
      if (draw.type === 'tiles') this.drawTiles(draw);
      else this.drawQuads(draw);
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  private drawTiles({
    view: { world, targetPixels },
    grid,
    mesh,
    tiles: { texture },
    tint,
    digits,
  }: TileDraw): void {
    if (!texture) return;
    const [left, top] = [world.x / WORLD_PER_TILE, world.y / WORLD_PER_TILE];
    const [originX, originY] = [Math.floor(left), Math.floor(top)];
    const tilesPerColumn = world.width / WORLD_PER_TILE / targetPixels.width;
    const tilesPerRow = world.height / WORLD_PER_TILE / targetPixels.height;
    const { uniforms } = this.tileUniforms;
    uniforms.uOriginTile.set([originX, originY]);
    uniforms.uLayerTiles.set([grid.width, grid.height]);
    uniforms.uView.set([left - originX, top - originY, tilesPerColumn, tilesPerRow]);
    uniforms.uTargetPixels.set([targetPixels.width, targetPixels.height]);
    uniforms.uTint.set(tint);
    uniforms.uFlatSlices.set(texture.flatSlices);
    uniforms.uSliceCount = texture.arrayLayerCount;
    uniforms.uLod =
      Math.log2(Math.max(texture.pixelWidth * tilesPerColumn, texture.pixelHeight * tilesPerRow)) + LOD_BIAS;
    uniforms.uPremultiplied = grid.kind === 'design' ? 0 : 1;
    const textures = this.gpu.renderer.texture;
    // From afar no numbers show, so only speedups and tune zones still need the far slower shader.
    const isPlain =
      1 / tilesPerRow <= NUMBERS_FROM_PIXELS && (grid.kind === 'tele' || grid.kind === 'switch');
    const isNumbered = digits !== null && !isPlain;
    if (isNumbered) {
      uniforms.uPixelsPerTile = 1 / tilesPerRow;
      uniforms.uNumberAlpha = Math.min(
        (1 / tilesPerRow - NUMBERS_FROM_PIXELS) / (NUMBERS_FULL_PIXELS - NUMBERS_FROM_PIXELS),
        1,
      );
      uniforms.uTwoLines = grid.kind === 'switch' || grid.kind === 'speedup' ? 1 : 0;
      textures.bind(digits, Unit.digits);
    }
    textures.bind(texture, Unit.picture);
    if (mesh.patchVertexCount > 0)
      return this.issue(this.shaders.likeTiles, mesh.geometry, 0, mesh.patchVertexCount);
    for (const page of mesh.pages) {
      if (page.vertexCount === 0) continue;
      textures.bind(page.texture, Unit.lookup);
      this.issue(
        isNumbered ? this.shaders.numbered : this.shaders.tiles,
        mesh.geometry,
        page.firstVertex,
        page.vertexCount,
      );
    }
  }

  private drawQuads({
    view: { world },
    batch: { geometry, envelopes, selection },
    image,
    alpha,
  }: QuadDraw): void {
    const { uniforms } = this.quadUniforms;
    uniforms.uView.set([
      world.x + world.width / 2,
      world.y + world.height / 2,
      2 / world.width,
      -2 / world.height,
    ]);
    uniforms.uAlpha = alpha;
    this.gpu.renderer.texture.bind(envelopes, Unit.lookup);
    if (image) this.gpu.renderer.texture.bind(image, Unit.picture);
    const shader = image ? this.shaders.quads : this.shaders.plainQuads;
    this.issue(
      shader,
      geometry,
      selection.firstQuad * INDICES_PER_QUAD,
      selection.quadCount * INDICES_PER_QUAD,
    );
  }

  private issue(shader: Shader, geometry: Geometry, start: number, size: number): void {
    this.gpu.renderer.encoder.draw({ geometry, shader, state: this.state, start, size });
    this.gpu.stats.drawCalls++;
  }
}
