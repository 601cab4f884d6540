import type { SceneOptions } from '../../model/scene.ts';
import type { ZoomMode } from '../../model/view.ts';
import { activeTileLayer, undrawnIds } from '../layerSelection.ts';
import { DEFAULT_PREFERENCES, preferenceStore } from '../preferences.ts';
import type { Tab } from '../tabs.ts';
import type { TileLayer } from '../../model/records.ts';
import { usableBrush } from '../tiles/brushState.ts';

export function currentZoomMode(): ZoomMode {
  return preferenceStore.getState().parallaxZoom ? 'parallax' : 'uniform';
}

/** The game layer covers nearly all of a design and every map opens with it selected, so it waits for a brush. */
function isEmphasised(tab: Tab, { kind }: TileLayer): boolean {
  return kind === 'game' ? usableBrush(tab) !== null || !tab.map.source : kind !== 'design';
}

export function sceneOptions(tab: Tab): SceneOptions {
  const { physicsBlend, showDetail, entitySheet } = preferenceStore.getState();
  const layer = activeTileLayer(tab);
  return {
    emphasisedId: layer && isEmphasised(tab, layer) ? layer.id : null,
    brushLayerId: layer?.id ?? null,
    hiddenIds: undrawnIds(tab),
    designAlpha: Math.min(1, 2 - 2 * physicsBlend),
    physicsAlpha: Math.min(1, 2 * physicsBlend),
    showDetail,
    zoomMode: currentZoomMode(),
    entitySheet,
  };
}

let blendBeforeHiding = DEFAULT_PREFERENCES.physicsBlend;

export function togglePhysics(): void {
  const { physicsBlend } = preferenceStore.getState();
  if (physicsBlend > 0) blendBeforeHiding = physicsBlend;
  preferenceStore.setState({ physicsBlend: physicsBlend > 0 ? 0 : blendBeforeHiding });
}

/** Painting on something that the blend hides would look like a broken tool. */
export function revealForPainting(physics: boolean): void {
  const { physicsBlend } = preferenceStore.getState();
  if (physicsBlend === (physics ? 0 : 1))
    preferenceStore.setState({ physicsBlend: DEFAULT_PREFERENCES.physicsBlend });
}
