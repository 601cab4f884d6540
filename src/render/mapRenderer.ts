import type { MapContent } from '../model/document.ts';
import { GAME_SCENE, sheetPath, type SceneOptions } from '../model/scene.ts';
import type { Camera, Size } from '../model/view.ts';
import type { WorldAmongWalls } from '../replay/world.ts';
import { BackgroundLoader } from './backgroundLoader.ts';
import { FrameFence } from './frameFence.ts';
import { FramePlanner, emptyPlan } from './framePlanner.ts';
import { gpuFinished, openGpu } from './gpu.ts';
import type { Gpu, RenderStats } from './gpuTexture.ts';
import { ImageStore } from './imageStore.ts';
import type { ImageTexture } from './imageTexture.ts';
import { Painter } from './painter.ts';
import { PhysicsTextures } from './physicsTextures.ts';
import type { PictureControls, RenderServices } from './services.ts';
import { drawBands, type SnapshotView } from './snapshot.ts';
import { SheetStore } from './sprites/sheetStore.ts';
import { warmUp, type ShaderSet } from './warmUp.ts';

/** For this long a map that has just come waits for its images, since frames with holes slow them down. */
const FIRST_FRAME_PATIENCE_MS = 2000;
const FIRST_FRAME_DELAY_MS = 8;
/** Time for a map that is on its way to arrive, which then compiles only the shaders that it needs. */
const RARE_SHADERS_DELAY_MS = 250;
const FIRST_SLICE_MS = 10;
/** A hidden page gets no animation frames, yet a script may be waiting for one. */
const HIDDEN_FRAME_MS = 100;

const EMPTY_PLAN = emptyPlan();

/** Draws a map on a canvas. Setters only schedule a frame, and nothing is drawn while nothing changes. */
export class MapRenderer {
  /** Told whenever the list changes: external images that were not found, and the entities sheet's path. */
  onMissingArt: ((names: string[]) => void) | null = null;
  /** Told whenever the list changes: why images could not be decoded. */
  onImageFailures: ((messages: string[]) => void) | null = null;

  private readonly canvas: HTMLCanvasElement;
  private readonly gpu: Gpu;
  private readonly services: RenderServices;
  private readonly images: ImageStore;
  private readonly physics: PhysicsTextures;
  private readonly sheets: SheetStore;
  private readonly planner: FramePlanner;
  private readonly painter: Painter;
  private readonly lastFrame: FrameFence;
  private readonly background = new BackgroundLoader(
    () => this.map !== null && !this.contextLost && this.images.loadNext(this.map),
    () => this.reportMissingArt(),
  );
  private readonly lifetime = new AbortController();
  private readonly snapshots = new Map<FramePlanner, MapContent>();

  private map: MapContent | null = null;
  private prefetched: MapContent | null = null;
  private camera: Camera = { centerX: 0, centerY: 0, zoom: 1 };
  private scene = GAME_SCENE;
  private world: WorldAmongWalls | null = null;
  private screen: Size = { width: 16, height: 16 };
  private clock: () => number = () => 0;
  private playing = false;

  private shown = EMPTY_PLAN;
  private upToDate = false;
  private patientUntilMs = 0;
  private withdrawFrame: (() => void) | null = null;
  private frameTimer: ReturnType<typeof setTimeout> | undefined;
  private frameWaiters: { resolve(): void; reject(error: unknown): void }[] = [];
  private loadWaiters: (() => void)[] = [];
  private sliceMs = FIRST_SLICE_MS;
  private reportedMissing = '';

  static async create(canvas: HTMLCanvasElement, services: RenderServices): Promise<MapRenderer> {
    return new MapRenderer(canvas, await openGpu(canvas), services);
  }

  private constructor(canvas: HTMLCanvasElement, gpu: Gpu, services: RenderServices) {
    this.canvas = canvas;
    this.gpu = gpu;
    this.services = services;
    this.images = new ImageStore({
      gpu,
      services,
      uploadTurn: () => this.uploadTurn(),
      onLoaded: (texture) => this.imageLoaded(texture),
    });
    this.physics = new PhysicsTextures(gpu, services, () => this.resourcesChanged());
    this.sheets = new SheetStore(gpu.stats, services, () => this.resourcesChanged());
    this.planner = new FramePlanner(gpu, this.images, this.physics, this.sheets);
    this.painter = new Painter(gpu);
    this.lastFrame = new FrameFence(gpu.renderer.gl);
    const { signal } = this.lifetime;
    canvas.addEventListener('webglcontextlost', () => this.freeEverything(), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.contextRestored(), { signal });
    // Showing the warm-up would block the page until the shaders are compiled.
    canvas.style.visibility = 'hidden';
    // In a later task, so that a map that is waiting asks for its images first.
    setTimeout(() => this.warmUp('common'));
    setTimeout(() => !this.map && !this.prefetched && this.warmUp('rare'), RARE_SHADERS_DELAY_MS);
  }

  get stats(): Readonly<RenderStats> {
    return { ...this.gpu.stats };
  }

  /** Sets the number of pixels drawn. The canvas's size on the page is left to CSS. */
  resize(cssWidth: number, cssHeight: number, devicePixelRatio: number): void {
    const scale = Math.min(devicePixelRatio, this.gpu.maxTextureSize / Math.max(cssWidth, cssHeight, 1));
    const [width, height] = [cssWidth, cssHeight].map((side) => Math.max(Math.round(side * scale), 1));
    if (width === this.screen.width && height === this.screen.height) return;
    this.screen = { width, height };
    this.invalidate();
  }

  setMap(map: MapContent | null): void {
    const previous = this.map;
    if (map === previous && (map || !this.prefetched)) return;
    this.map = map;
    if (
      map?.layers !== previous?.layers ||
      map?.images !== previous?.images ||
      map?.header !== previous?.header ||
      !map
    ) {
      // An edit leaves some layer records as they were; another map shares none.
      const isAnother = !map || ![...map.layers].some(([id, layer]) => previous?.layers.get(id) === layer);
      if (isAnother) {
        this.prefetched = null;
        this.patientUntilMs = performance.now() + FIRST_FRAME_PATIENCE_MS;
        this.sliceMs = FIRST_SLICE_MS;
        this.background.stop();
        this.cancelFrame();
      }
      this.planner.keepOnly(isAnother ? null : map);
      this.freeUnusedTextures();
    }
    this.invalidate();
  }

  setCamera(camera: Camera): void {
    const { centerX, centerY, zoom, aside } = this.camera;
    if (
      camera.centerX === centerX &&
      camera.centerY === centerY &&
      camera.zoom === zoom &&
      camera.aside === aside
    )
      return;
    this.camera = { ...camera };
    this.invalidate();
  }

  setScene(scene: SceneOptions): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.invalidate();
  }

  /** The tees and items that move in the map. */
  setWorld(world: WorldAmongWalls | null): void {
    if (world === this.world) return;
    this.world = world;
    this.invalidate();
  }

  /** Call it again after a seek. */
  setClock(clock: () => number, playing: boolean): void {
    this.clock = clock;
    this.playing = playing;
    if (this.shown.animated) this.invalidate();
  }

  /** Resolves once the present state is on the canvas with all its images and the GPU has finished. Rejects if drawing fails. */
  async whenDrawn(): Promise<void> {
    if (!this.upToDate && !this.lifetime.signal.aborted) {
      const drawn = new Promise<void>((resolve, reject) => this.frameWaiters.push({ resolve, reject }));
      this.requestFrame();
      await drawn;
    }
    if (!this.lifetime.signal.aborted) await gpuFinished(this.gpu);
  }

  /** Starts on the images of a map that is still being read. Its grids may be empty. */
  prefetch(map: MapContent): void {
    this.prefetched = map;
    this.freeUnusedTextures();
    this.images.prefetch(map);
    if (this.scene.physicsAlpha > 0) this.physics.art(this.scene.entitySheet);
  }

  artChanged(): void {
    this.images.forgetArt();
    this.physics.forgetArt();
    this.reportedMissing = '';
    this.sheets.clear();
    this.background.stop();
    this.upToDate = false;
    this.resourcesChanged();
  }

  /** A PNG of any map, drawn by the code that draws the screen. */
  async snapshot(
    map: MapContent,
    view: SnapshotView,
    scene: SceneOptions = GAME_SCENE,
    controls: PictureControls = {},
  ): Promise<Blob> {
    const { gpu, painter } = this;
    const planner = new FramePlanner(gpu, this.images, this.physics, this.sheets);
    const nextLoad = async (): Promise<void> => {
      await new Promise<void>((resolve) => this.loadWaiters.push(resolve));
      this.lifetime.signal.throwIfAborted();
    };
    this.snapshots.set(planner, map);
    try {
      while (this.contextLost) await nextLoad();
      const bands = drawBands({ gpu, planner, painter, nextLoad, signal: controls.signal }, map, view, scene);
      return await this.services.writePng({ width: view.width, height: view.height }, bands, controls);
    } finally {
      this.snapshots.delete(planner);
      planner.keepOnly(null);
      this.freeUnusedTextures();
    }
  }

  destroy(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort(new Error('The viewer was closed.'));
    this.map = this.prefetched = null;
    this.cancelFrame();
    this.freeEverything();
    for (const waiter of this.frameWaiters.splice(0)) waiter.resolve();
    for (const resume of this.loadWaiters.splice(0)) resume();
    this.gpu.renderer.destroy();
  }

  private get contextLost(): boolean {
    return this.gpu.renderer.gl.isContextLost();
  }

  private get isPatient(): boolean {
    return performance.now() < this.patientUntilMs;
  }

  private warmUp(shaders: ShaderSet): void {
    if (this.shown === EMPTY_PLAN && !this.lifetime.signal.aborted && !this.contextLost)
      warmUp(this.gpu, this.painter, shaders);
  }

  private invalidate(): void {
    this.upToDate = false;
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.lifetime.signal.aborted) return;
    if (this.isPatient && this.map) {
      // A new map's uploads get a task of their own instead of lengthening the page's first layout.
      this.frameTimer ??= setTimeout(() => this.drawFrame(), FIRST_FRAME_DELAY_MS);
      return;
    }
    this.withdrawFrame ??= this.services.inNextFrame(() => this.drawFrame());
    if (this.frameWaiters.length > 0) this.frameTimer ??= setTimeout(() => this.drawFrame(), HIDDEN_FRAME_MS);
  }

  private cancelFrame(): void {
    this.withdrawFrame?.();
    clearTimeout(this.frameTimer);
    this.withdrawFrame = null;
    this.frameTimer = undefined;
  }

  /** A failure goes to whoever waits for the frame, and on to the page's report of crashes. */
  private drawFrame(): void {
    this.cancelFrame();
    try {
      this.planAndPaint();
    } catch (error) {
      for (const waiter of this.frameWaiters.splice(0)) waiter.reject(error);
      throw error;
    }
  }

  private planAndPaint(): void {
    if (this.contextLost) return;
    // Frames queued on a slow GPU would show the input of long ago.
    if (this.lastFrame.pending) return this.requestFrame();
    const { map, camera, screen, scene, world, isPatient } = this;
    const viewport = { camera, screen, region: { x: 0, y: 0, ...screen } };
    const untilMs = isPatient ? performance.now() + this.sliceMs : Infinity;
    const plan = map
      ? this.planner.plan({ map, viewport, scene, world, timeMs: this.clock() }, untilMs)
      : EMPTY_PLAN;
    if (plan.outOfTime) {
      // A new map's meshes are built over several tasks. Each is longer, so that any map gets through.
      this.sliceMs *= 1.5;
      return this.requestFrame();
    }
    if (!plan.complete && isPatient) return;
    this.patientUntilMs = 0;

    // Resizing blanks the canvas, so it waits for the frame that fills it again.
    const { renderer, stats } = this.gpu;
    if (renderer.width !== screen.width || renderer.height !== screen.height)
      renderer.resize(screen.width, screen.height, 1);
    this.painter.paint(plan.draws);
    this.lastFrame.place();
    if (map && this.shown === EMPTY_PLAN) void this.hideUntilFinished();
    stats.frames++;
    this.shown = map ? { ...plan, draws: [] } : EMPTY_PLAN;
    if (!plan.complete) this.upToDate = false;
    else if (!this.upToDate) {
      this.upToDate = true;
      for (const waiter of this.frameWaiters.splice(0)) waiter.resolve();
      this.background.start();
    }
    if (this.playing && plan.animated) this.requestFrame();
  }

  /** Without a GPU the page blocks to fetch a visible canvas's frame, and a map's first is by far its slowest. */
  private async hideUntilFinished(): Promise<void> {
    this.canvas.style.visibility = 'hidden';
    await gpuFinished(this.gpu);
    this.canvas.style.visibility = '';
  }

  /** A large upload blocks the page until the GPU has caught up, so images wait for that here instead. */
  private async uploadTurn(): Promise<void> {
    if (!document.hidden && !this.lifetime.signal.aborted) await gpuFinished(this.gpu);
  }

  private imageLoaded(texture: ImageTexture): void {
    // Uploading each image as it comes spreads the work over several tasks.
    if (!this.contextLost) texture.upload();
    if (!texture.awaited) {
      if (this.upToDate) this.background.goOn();
    } else if (!this.isPatient || this.snapshots.size > 0) this.resourcesChanged();
    else if (!this.images.isAwaitingAny) {
      // A new map is drawn only when its last image is there, and then at once.
      this.cancelFrame();
      this.frameTimer = setTimeout(() => this.drawFrame());
    }
  }

  private resourcesChanged(): void {
    for (const resume of this.loadWaiters.splice(0)) resume();
    if (!this.upToDate) this.requestFrame();
  }

  private reportMissingArt(): void {
    // A frame that still waits for art cannot tell what is missing. The one that completes it reports.
    if (!this.shown.complete) return;
    const names = this.map ? this.images.missingNames(this.map) : [];
    if (this.shown.lacksSheet) names.push(sheetPath(this.scene.entitySheet));
    const failures = this.map ? this.images.failureMessages(this.map) : [];
    const list = JSON.stringify([names, failures]);
    if (list === this.reportedMissing) return;
    this.reportedMissing = list;
    this.onMissingArt?.(names);
    this.onImageFailures?.(failures);
  }

  private freeUnusedTextures(): void {
    const maps = [this.map, this.prefetched, ...this.snapshots.values()].filter((map) => map !== null);
    this.images.keepOnly(maps);
    if (maps.length > 0) return;
    this.physics.clear();
    this.sheets.clear();
  }

  private freeEverything(): void {
    this.lastFrame.clear();
    this.background.stop();
    for (const planner of [this.planner, ...this.snapshots.keys()]) planner.keepOnly(null);
    this.images.keepOnly([]);
    this.physics.clear();
    this.sheets.clear();
    this.upToDate = false;
  }

  private contextRestored(): void {
    // A snapshot may have made textures while the context was away.
    this.freeEverything();
    this.resourcesChanged();
  }
}
