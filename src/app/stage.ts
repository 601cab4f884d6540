import { toolChanges } from '../editor/input/tools.ts';
import { previewStore, shownMap } from '../editor/tabs/editing.ts';
import { artStore, reportImageFailures, reportMissingArt } from '../editor/files/art.ts';
import { messageOf, notify, reportError } from '../editor/shell/notices.ts';
import { preferenceStore } from '../editor/shell/preferences.ts';
import { activeTab, tabStore } from '../editor/tabs/tabs.ts';
import { cameraStore, screenStore, viewChanges } from '../editor/view/camera.ts';
import { clockStore, clockTimeMs } from '../editor/view/clock.ts';
import { designShowsGameStore, emphasisOf } from '../editor/input/emphasis.ts';
import { sceneOptions } from '../editor/view/scene.ts';
import type { StageServices } from '../editor/view/stage.ts';
import { drawnWorld, visitorStore } from '../editor/view/visitors.ts';
import { worldStore } from '../editor/view/worldSource.ts';
import { watchAll } from '../editor/shell/watchable.ts';
import type { MapContent } from '../model/document.ts';
import { MapRenderer } from '../render/mapRenderer.ts';
import { renderServices } from './renderServices.ts';

/** Keeps a renderer on the editor's camera and clock until the returned function is called. */
function followView(renderer: MapRenderer): () => void {
  const showCamera = (): void => {
    const [{ camera }, screen] = [cameraStore.getState(), screenStore.getState()];
    renderer.resize(screen.width, screen.height, devicePixelRatio);
    renderer.setCamera(camera);
  };
  // On a slow GPU, frames would keep the workspace from being built around a map that has just come.
  const showTime = (): void =>
    renderer.setClock(clockTimeMs, clockStore.getState().playing && !activeTab()?.opening);
  const stops = [
    viewChanges.subscribe(showCamera),
    clockStore.subscribe(showTime),
    tabStore.subscribe(({ active }, previous) => active?.opening !== previous.active?.opening && showTime()),
  ];
  showCamera();
  showTime();
  return () => stops.forEach((stop) => stop());
}

/** Gives the function that shows the active map anew. */
function feed(renderer: MapRenderer): () => void {
  let sceneInputs: unknown[] = [];
  const showMap = (): void => {
    const tab = activeTab();
    renderer.setMap(shownMap());
    const emphasis = tab ? emphasisOf(tab) : 'none';
    const inputs = [
      preferenceStore.getState(),
      tab?.hiddenIds,
      emphasis,
      tab?.soloId,
      tab?.selectedIds,
      tab?.map.groups,
      tab?.map.header,
    ];
    if (tab && inputs.some((input, index) => input !== sceneInputs[index]))
      renderer.setScene(sceneOptions(tab, emphasis));
    sceneInputs = inputs;
  };
  const showWorld = (): void => renderer.setWorld(drawnWorld());

  renderer.onMissingArt = reportMissingArt;
  renderer.onImageFailures = reportImageFailures;
  watchAll([tabStore, preferenceStore, previewStore, designShowsGameStore], showMap);
  artStore.subscribe((_, previous) => previous.paths && renderer.artChanged());
  watchAll([worldStore, visitorStore], showWorld);
  followView(renderer);
  showMap();
  showWorld();
  return showMap;
}

function feedBeside(renderer: MapRenderer, map: MapContent): () => void {
  const showScene = (): void => {
    const tab = activeTab();
    if (tab) renderer.setScene(sceneOptions(tab, emphasisOf(tab)));
  };
  const stops = [
    followView(renderer),
    watchAll([toolChanges, designShowsGameStore], showScene),
    artStore.subscribe(() => renderer.artChanged()),
    () => renderer.destroy(),
  ];
  showScene();
  renderer.setMap(map);
  return () => stops.forEach((stop) => stop());
}

type Mounting = 'waiting' | 'mounted' | { readonly error: unknown };

/** Joins the editor's stores to the renderer. It outlives the workspace, so shaders are compiled once. */
export class Stage implements StageServices {
  /** Rejects where the browser cannot draw; editing and saving go on without it. */
  readonly renderer: Promise<MapRenderer>;
  private readonly canvas = document.createElement('canvas');
  private readonly canvases = [this.canvas];
  private showMap = (): void => {};
  private mounting: Mounting = 'waiting';
  private waitingForMount: (() => void)[] = [];

  constructor() {
    this.renderer = MapRenderer.create(this.canvas, renderServices);
    this.renderer.then(
      (renderer) => (this.showMap = feed(renderer)),
      (error: unknown) => notify('error', messageOf(error), { lasting: true }),
    );
  }

  get awaitsWorkspace(): boolean {
    return this.mounting !== 'mounted';
  }

  /** Follows the features' tools from now on, and waits for their workspace to mount it with the overlay on top. */
  joinFeatures(overlay: HTMLCanvasElement): void {
    this.canvases.push(overlay);
    this.mounting = 'waiting';
    toolChanges.subscribe(() => this.showMap());
    this.showMap();
  }

  mount(container: HTMLElement): () => void {
    container.append(...this.canvases);
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = container;
      if (width > 0 && height > 0) screenStore.setState({ width, height });
      this.setMounting('mounted');
    });
    observer.observe(container);
    return () => {
      observer.disconnect();
      for (const canvas of this.canvases) canvas.remove();
      this.setMounting('waiting');
    };
  }

  giveUpMounting(error: unknown): void {
    this.setMounting({ error });
  }

  showBeside(container: HTMLElement, map: MapContent): () => void {
    const canvas = container.appendChild(document.createElement('canvas'));
    const started = MapRenderer.create(canvas, renderServices).then(
      (renderer) => feedBeside(renderer, map),
      reportError,
    );
    return () => {
      canvas.remove();
      started.then((stop) => stop?.()).catch(reportError);
    };
  }

  async prefetch(map: MapContent): Promise<void> {
    (await this.renderer.catch(() => null))?.prefetch(map);
  }

  async whenDrawn(): Promise<void> {
    // A hidden page gets no layout, so there the map is drawn at the size last known.
    while (this.mounting === 'waiting' && activeTab() && !document.hidden)
      await new Promise<void>((resolve) => this.waitingForMount.push(resolve));
    if (typeof this.mounting === 'object') throw this.mounting.error;
    await (await this.renderer.catch(() => null))?.whenDrawn();
  }

  private setMounting(mounting: Mounting): void {
    this.mounting = mounting;
    for (const resolve of this.waitingForMount.splice(0)) resolve();
  }
}
