import { pause } from '../editor/shell/pause.ts';
import { isEmbedded } from '../editor/shell/viewerMode.ts';
import { workers } from '../platform/workerPool.ts';
import type { Editor } from './startEditor.ts';
import type { Stage } from './stage.ts';

/** A map that takes longer than this to arrive leaves time enough to load the editor meanwhile. */
const ARRIVAL_PATIENCE_MS = 1000;

let loadingStage: Promise<Stage> | undefined;
let loading: Promise<Editor> | undefined;
let loaded: Editor | undefined;
/** Absent until a map is asked for. */
let mapSteps: Promise<unknown> | undefined;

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
    await pause();
    return (loaded = start(stage));
  }));
}

export const loadedEditor = (): Editor | undefined => loaded;

/** Holds back the preloading while a map is on its way to its first frame. */
export function letMapGoFirst<Result>(step: Promise<Result>): Promise<Result> {
  // By the next task, the step that follows this one has been announced.
  mapSteps = Promise.allSettled([mapSteps, step]).then(() => pause());
  return step;
}

async function giveWayToMaps(): Promise<void> {
  for (let awaited; awaited !== mapSteps;) await (awaited = mapSteps);
}

async function preload(): Promise<void> {
  workers.warmUp();
  const stage = await loadStage();
  await stage.renderer.catch(() => undefined);
  await giveWayToMaps();
  await importEditor();
  await giveWayToMaps();
  await loadEditor();
}

async function pageLoaded(): Promise<void> {
  if (document.readyState !== 'complete')
    await new Promise((resolve) => window.addEventListener('load', resolve, { once: true }));
  await pause();
}

/** Starts on all that a linked map needs at once. Without a link, it uses the time in which a person looks for a file. */
export async function preloadEditor(hasLink: boolean): Promise<void> {
  const expectMap = (): void => void letMapGoFirst(pause(ARRIVAL_PATIENCE_MS));
  window.addEventListener('drop', expectMap, { capture: true, once: true });
  if (hasLink) expectMap();
  else await pageLoaded();
  await preload();
  // Real work compiles the workers' loops as well, and must not wait behind this.
  if (!mapSteps)
    await Promise.all(Array.from({ length: workers.size }, () => workers.run('rehearse', undefined)));
}
