import { serviceSlot } from '../shell/serviceSlot.ts';
import type { TaskControls } from '../shell/tasks.ts';
import type { MapContent } from '../../model/document.ts';
import type { SceneOptions } from '../../model/scene.ts';
import type { Camera, Size } from '../../model/view.ts';

export interface StageServices {
  /** Puts the map's canvas into the element and keeps it that size. Returns a function that takes it out. */
  mount(container: HTMLElement): () => void;
  /** Says that the canvas will not be mounted, so that nothing waits for it. */
  giveUpMounting(error: unknown): void;
  /** Draws another map in the container with the editor's view, until the returned function is called. */
  showBeside(container: HTMLElement, map: MapContent): () => void;
}

export const stageServices = serviceSlot<StageServices>('stage');

export interface PictureServices {
  /** A PNG of any map, drawn by the renderer that draws the screen. */
  snapshot(
    map: MapContent,
    view: Camera & Size & { readonly timeMs: number },
    scene?: SceneOptions,
    controls?: TaskControls,
  ): Promise<Blob>;
}

export const pictureServices = serviceSlot<PictureServices>('picture');
