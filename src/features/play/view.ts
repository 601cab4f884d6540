import { preferenceStore } from '../../editor/shell/preferences.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { cameraStore, setCamera } from '../../editor/view/camera.ts';
import { advanceWorldSoon } from '../../editor/view/worldSource.ts';
import { clamp } from '../../model/numbers.ts';
import type { Camera } from '../../model/view.ts';

const ZOOM_RANGE = { min: 0.25, max: 30 } as const;
const ZOOM_MS = 250;
/** As physics blends, in the order that they are cycled through. */
const Look = { design: 0, both: 0.5, entities: 1 } as const;

/** The zoom and look of play, and the editor's own to go back to. */
export class PlayView {
  private readonly tab: MapTab;
  private readonly editorCamera: Camera;
  private editorBlend: number | null = null;
  private zooming = { from: 1, to: 1, sinceMs: -Infinity };

  constructor(tab: MapTab) {
    this.tab = tab;
    this.editorCamera = cameraStore.stateIn(tab).camera;
  }

  zoomBy(factor: number): void {
    const to = clamp(this.zooming.to * factor, ZOOM_RANGE.min, ZOOM_RANGE.max);
    this.zooming = { from: cameraStore.getState().camera.zoom, to, sinceMs: performance.now() };
    advanceWorldSoon();
  }

  resetZoom(): void {
    this.zoomBy(1 / this.zooming.to);
  }

  /** Sets this frame's zoom, and returns whether it is still on its way. */
  applyZoom(): boolean {
    const { from, to, sinceMs } = this.zooming;
    const left = Math.max(0, 1 - (performance.now() - sinceMs) / ZOOM_MS);
    const zoom = to + (from - to) * left ** 2;
    if (zoom !== cameraStore.getState().camera.zoom) setCamera({ zoom }, 'mode');
    return left > 0;
  }

  cycleLook(): void {
    const { physicsBlend } = preferenceStore.getState();
    this.showLook(Object.values(Look).find((look) => look > physicsBlend) ?? Look.design);
  }

  showDesignAlone(): void {
    this.showLook(Look.design);
  }

  private showLook(physicsBlend: number): void {
    this.editorBlend ??= preferenceStore.getState().physicsBlend;
    preferenceStore.setState({ physicsBlend });
  }

  restore(): void {
    cameraStore.setStateIn(this.tab, { camera: this.editorCamera, movedBy: 'mode' });
    if (this.editorBlend !== null) preferenceStore.setState({ physicsBlend: this.editorBlend });
  }
}
