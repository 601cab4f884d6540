import { WORLD_PER_TILE } from '../../model/records.ts';
import type { Camera } from '../../model/view.ts';
import { cameraStore, setCamera } from './camera.ts';
import { clockStore, setClock } from './clock.ts';

export interface LinkedView extends Partial<Camera> {
  readonly timeMs?: number;
}

export interface Link {
  readonly mapUrl: string | null;
  readonly embedded: boolean;
  readonly view: LinkedView;
}

/** Parts that are missing or make no sense are left out, so a mangled link still opens its map. */
export function parseLink({ search, hash }: { search: string; hash: string }): Link {
  const [query, fragment] = [new URLSearchParams(search), new URLSearchParams(hash.slice(1))];
  const number = (name: string, scale = 1): number => Number(fragment.get(name)?.trim() || NaN) * scale;
  const view = {
    centerX: number('x', WORLD_PER_TILE),
    centerY: number('y', WORLD_PER_TILE),
    zoom: number('zoom') > 0 ? number('zoom') : NaN,
    timeMs: number('t'),
  };
  return {
    mapUrl: query.get('map') || null,
    embedded: query.get('embed') === '1' || fragment.get('embed') === '1',
    view: Object.fromEntries(Object.entries(view).filter(([, value]) => Number.isFinite(value))),
  };
}

/** A link with a time shows that moment, so it opens paused. */
export function showLinkedView({ timeMs, ...camera }: LinkedView): void {
  setCamera(camera);
  if (timeMs !== undefined) setClock({ timeMs, playing: false });
}

function viewFragment(): string {
  const { centerX, centerY, zoom } = cameraStore.getState().camera;
  const { playing, timeMs } = clockStore.getState();
  const tiles = (world: number): number => Number((world / WORLD_PER_TILE).toFixed(2));
  return `#x=${tiles(centerX)}&y=${tiles(centerY)}&zoom=${Number(zoom.toPrecision(4))}${playing ? '' : `&t=${Math.round(timeMs)}`}`;
}

export function linkTo(pageUrl: string, mapUrl: string, embedded: boolean): string {
  const url = new URL(pageUrl);
  url.search = new URLSearchParams({ map: mapUrl, ...(embedded && { embed: '1' }) }).toString();
  url.hash = viewFragment();
  return url.href;
}
