import {
  effectiveGroup,
  gameGroup,
  groupsInOrder,
  isPhysicsLayer,
  layerOf,
  physicsLayer,
  type MapContent,
} from '../model/document.ts';
import { COLOR_DEFAULTS, evaluateEnvelope, isAnimated } from '../model/envelope.ts';
import { resolve, type LayerId } from '../model/ids.ts';
import type { Group, PhysicsKind, QuadLayer, TileLayer } from '../model/records.ts';
import type { SceneOptions } from '../model/scene.ts';
import type { TileGrid } from '../model/tileGrid.ts';
import type { WorldAmongWalls } from '../replay/world.ts';
import { channelsPerCell } from './chunkEncoding.ts';
import type { Gpu } from './gpuTexture.ts';
import { viewOfGame, viewOfGroup, type GroupView, type Viewport } from './groupView.ts';
import type { ImageStore } from './imageStore.ts';
import type { ImageTexture } from './imageTexture.ts';
import { withoutHidden } from './occlusion.ts';
import type { Draw, SpriteDraw } from './painter.ts';
import type { PhysicsTextures } from './physicsTextures.ts';
import { QuadMesh } from './quadMesh.ts';
import type { SliceTable } from './sliceTable.ts';
import { addMapPickups } from './sprites/mapPickups.ts';
import type { SheetStore } from './sprites/sheetStore.ts';
import { SpriteList } from './sprites/spriteList.ts';
import { addWorld } from './sprites/worldSprites.ts';
import { TileMesh } from './tileMesh.ts';

export interface FrameRequest {
  readonly map: MapContent;
  readonly viewport: Viewport;
  readonly scene: SceneOptions;
  readonly timeMs: number;
  readonly world?: WorldAmongWalls | null;
}

export interface FramePlan {
  readonly draws: Draw[];
  /** No picture that the view needs is still loading. */
  complete: boolean;
  /** Something in view changes with time. */
  animated: boolean;
  /** The view shows physics tiles without the game's sheet. */
  lacksSheet: boolean;
  /** The view needs an image that could not be decoded. */
  failure?: Error;
  /** Planning stopped early. What was uploaded by then is kept, so the next plan gets further. */
  readonly outOfTime?: boolean;
}

export const emptyPlan = (): FramePlan => ({ draws: [], complete: true, animated: false, lacksSheet: false });

interface PhysicsInView {
  readonly kind: PhysicsKind;
  readonly grid: TileGrid;
  readonly mesh: TileMesh;
  readonly view: GroupView;
}

/** Turns a map and a view into a list of draws, uploading only what that view lacks. */
export class FramePlanner {
  private readonly gpu: Gpu;
  private readonly images: ImageStore;
  private readonly physics: PhysicsTextures;
  private readonly sheets: SheetStore;
  private readonly meshes = new Map<LayerId, TileMesh | QuadMesh>();
  private groups: { of: MapContent; effective: Group[] } | null = null;

  constructor(gpu: Gpu, images: ImageStore, physics: PhysicsTextures, sheets: SheetStore) {
    this.gpu = gpu;
    this.images = images;
    this.physics = physics;
    this.sheets = sheets;
  }

  plan(request: FrameRequest, untilMs = Infinity): FramePlan {
    const { map, viewport, scene } = request;
    const plan = emptyPlan();
    const physicsInView: PhysicsInView[] = [];
    const gameLayerId = physicsLayer(map, 'game')?.id;
    let drawsUnderSprites = Infinity;
    this.planBrush(request, plan);
    for (const group of this.effectiveGroups(map)) {
      const view = scene.hiddenIds.has(group.id) ? null : viewOfGroup(group, viewport, scene.zoomMode);
      for (const id of group.layerIds) {
        if (id === gameLayerId && !scene.spritesOnTop) drawsUnderSprites = plan.draws.length;
        if (!view || scene.hiddenIds.has(id)) continue;
        if (performance.now() > untilMs) return { ...plan, complete: false, outOfTime: true };
        const layer = layerOf(map, id);
        const grid = map.grids.get(id);
        if (isPhysicsLayer(layer)) {
          if (!grid || scene.physicsAlpha <= 0) continue;
          const mesh = this.tileMesh(id, grid, this.physics.slices(layer.kind));
          if (mesh.prepare(grid, view)) physicsInView.push({ kind: layer.kind, grid, mesh, view });
        } else if (scene.designAlpha > 0 && (scene.showDetail || !layer.detail)) {
          if (layer.type === 'quads') this.planQuads(request, layer, view, plan);
          else if (layer.type === 'tiles' && grid) this.planTiles(request, layer, grid, view, plan);
        }
      }
    }
    // Only now is every tile known that the physics textures have to hold.
    for (const layer of physicsInView) {
      if (performance.now() > untilMs) return { ...plan, complete: false, outOfTime: true };
      this.planPhysics(scene, layer, plan);
    }
    const [amongLayers, overLayers] = this.planSprites(request, plan);
    plan.draws.splice(drawsUnderSprites, 0, amongLayers);
    return { ...plan, draws: withoutHidden([...plan.draws, overLayers]) };
  }

  /** Frees the meshes of layers that the map lacks: all of them for null. */
  keepOnly(map: MapContent | null): void {
    this.groups = null;
    for (const [id, mesh] of this.meshes) {
      if (map?.layers.has(id)) continue;
      mesh.destroy();
      this.meshes.delete(id);
    }
  }

  private effectiveGroups(map: MapContent): Group[] {
    const known = this.groups;
    if (known?.of.header === map.header && known.of.groups === map.groups && known.of.layers === map.layers) {
      return known.effective;
    }
    const game = gameGroup(map);
    const effective = groupsInOrder(map).map((group) =>
      group === game ? effectiveGroup(map, group) : group,
    );
    this.groups = { of: map, effective };
    return effective;
  }

  private tileMesh(id: LayerId, grid: TileGrid, slices: SliceTable): TileMesh {
    const known = this.meshes.get(id);
    if (known instanceof TileMesh && known.fits(grid, slices)) return known;
    known?.destroy();
    const mesh = new TileMesh(this.gpu, grid, slices);
    this.meshes.set(id, mesh);
    return mesh;
  }

  private quadMesh({ id, quads }: QuadLayer, { envelopes }: MapContent): QuadMesh {
    const known = this.meshes.get(id);
    if (known instanceof QuadMesh && known.fits(quads, envelopes)) return known;
    known?.destroy();
    const mesh = new QuadMesh(this.gpu, quads, envelopes);
    this.meshes.set(id, mesh);
    return mesh;
  }

  private need(map: MapContent, image: ImageTexture, plan: FramePlan): void {
    this.images.advance(map, image, false);
    image.awaited = !image.complete;
    plan.complete &&= image.complete;
    if (image.failure) plan.failure = image.failure;
  }

  /** Any tile may be painted next, and would stay invisible while its image is decoded again. */
  private planBrush({ map, scene }: FrameRequest, plan: FramePlan): void {
    const layer = scene.brushLayerId && map.layers.get(scene.brushLayerId);
    if (layer?.type !== 'tiles' || layer.kind !== 'design') return;
    const image = this.images.textureOf(map, layer);
    image.reserveAllSlices();
    this.need(map, image, plan);
  }

  private planTiles(
    { map, scene, timeMs }: FrameRequest,
    layer: TileLayer,
    grid: TileGrid,
    view: GroupView,
    plan: FramePlan,
  ): void {
    if (layer.color.a <= 0) return;
    const image = this.images.textureOf(map, layer);
    const mesh = this.tileMesh(layer.id, grid, image.slices);
    if (!mesh.prepare(grid, view)) return;
    this.need(map, image, plan);
    const envelope = resolve(map.envelopes, layer.colorEnvelope.envelope);
    plan.animated ||= isAnimated(envelope);
    const [red, green, blue, alpha] = evaluateEnvelope(
      envelope,
      timeMs + layer.colorEnvelope.offsetMs,
      COLOR_DEFAULTS,
    );
    if (alpha <= 0) return;
    const { r, g, b, a } = layer.color;
    const tint = [r * red, g * green, b * blue, a * alpha * scene.designAlpha].map((value) => value / 255);
    const isOpaque = (id: number): boolean =>
      id !== 0 && image.texture?.opaqueSlices[image.slices.sliceOf(id)] === true;
    plan.draws.push({
      type: 'tiles',
      view,
      grid,
      mesh,
      tiles: image,
      tint,
      digits: null,
      isOpaque: tint[3] >= 1 ? isOpaque : undefined,
    });
  }

  private planQuads(
    { map, scene, timeMs }: FrameRequest,
    layer: QuadLayer,
    view: GroupView,
    plan: FramePlan,
  ): void {
    const batch = this.quadMesh(layer, map).prepare(view.shown, timeMs);
    if (!batch) return;
    const image = this.images.textureOf(map, layer);
    this.need(map, image, plan);
    plan.animated ||= batch.selection.animated;
    if (image.complete)
      plan.draws.push({ type: 'quads', view, batch, image: image.texture, alpha: scene.designAlpha });
  }

  private planSprites({ map, viewport, scene, world }: FrameRequest, plan: FramePlan): SpriteDraw[] {
    const view = viewOfGame(viewport);
    const [among, over] = [new SpriteList(this.sheets, view), new SpriteList(this.sheets, view)];
    if (scene.showPickups && !world?.isPlayed) addMapPickups(among, map, scene);
    if (world) addWorld(among, over, world);
    plan.complete &&= among.complete && over.complete;
    return [among, over].map(({ placed }) => ({ type: 'sprites', view, placed }));
  }

  private planPhysics(scene: SceneOptions, { kind, grid, mesh, view }: PhysicsInView, plan: FramePlan): void {
    const art = this.physics.art(scene.entitySheet);
    if (!art) {
      plan.complete = false;
      return;
    }
    plan.lacksSheet ||= art.sheet === null;
    const tiles = { texture: this.physics.texture(kind, art) };
    const isEmphasised = scene.emphasis === 'all' || (scene.emphasis === 'allButGame' && kind !== 'game');
    const tint = Array.from({ length: 4 }, () => (isEmphasised ? 1 : scene.physicsAlpha));
    const digits = channelsPerCell(kind) === 4 ? this.physics.digits() : null;
    plan.draws.push({ type: 'tiles', view, grid, mesh, tiles, tint, digits });
  }
}
