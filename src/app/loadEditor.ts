import { isEmbedded } from '../editor/shell/viewerMode.ts';
import { activeTab } from '../editor/tabs/tabs.ts';
import { workers } from '../platform/workerPool.ts';
import type { Editor } from './startEditor.ts';
import type { Stage } from './stage.ts';

/** A map that takes longer than this to arrive leaves time enough to load the editor meanwhile. */
const ARRIVAL_PATIENCE_MS = 1000;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

let loadingStage: Promise<Stage> | undefined;
let loading: Promise<Editor> | undefined;
let loaded: Editor | undefined;
/** Settles when all maps that were asked for so far have been read. */
let mapsRead: Promise<unknown> | undefined;

/** Pixi and the renderer: all that a map's first frame needs. */
export function loadStage(): Promise<Stage> {
  return (loadingStage ??= import('./stageBundle.ts').then(({ startStage }) => startStage()));
}

async function importEditor(): Promise<(stage: Stage) => Editor> {
  const bundle = isEmbedded() ? import('./viewerBundle.ts') : import('./editorBundle.ts');
  // Both need this part. Asked for by itself, it is evaluated in a task of its own.
  await Promise.all([import('./startEditor.ts'), bundle]);
  return (await bundle).start;
}

/** The workspace and the features, or those of them that the embedded viewer has. */
export function loadEditor(): Promise<Editor> {
  return (loading ??= Promise.all([loadStage(), importEditor()]).then(async ([stage, start]) => {
    await nextTask();
    return (loaded = start(stage));
  }));
}

export const loadedEditor = (): Editor | undefined => loaded;

/** Holds back the preloading until this map has been read and drawn. */
export function letMapGoFirst(reading: Promise<unknown>): void {
  // The results are dropped, or every map would be kept for good.
  mapsRead = Promise.allSettled([mapsRead, reading]).then(nextTask);
}

async function giveWayToMaps(stage: Stage): Promise<void> {
  for (let awaited; awaited !== mapsRead;) await (awaited = mapsRead);
  // Whoever opened the map hears of a failure.
  if (activeTab()) await stage.whenDrawn().catch(() => undefined);
}

async function preload(): Promise<void> {
  workers.warmUp();
  const stage = await loadStage();
  await stage.renderer.catch(() => undefined);
  await giveWayToMaps(stage);
  await importEditor();
  await giveWayToMaps(stage);
  await loadEditor();
}

async function pageLoaded(): Promise<void> {
  if (document.readyState !== 'complete')
    await new Promise((resolve) => window.addEventListener('load', resolve, { once: true }));
  await nextTask();
}

/** Starts on all that a linked map needs at once. Without a link, it uses the time in which a person looks for a file. */
export async function preloadEditor(hasLink: boolean): Promise<void> {
  const expectMap = (): void =>
    letMapGoFirst(new Promise((resolve) => setTimeout(resolve, ARRIVAL_PATIENCE_MS)));
  window.addEventListener('drop', expectMap, { capture: true, once: true });
  if (hasLink) expectMap();
  else await pageLoaded();
  await preload();
  // Real work compiles the workers' loops as well, and must not wait behind this.
  if (!mapsRead)
    await Promise.all(Array.from({ length: workers.size }, () => workers.run('rehearse', undefined)));
}
