import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import { activeTab, tabStore } from '../../../editor/tabs/tabs.ts';
import { projectionOf, setCamera, viewChanges } from '../../../editor/view/camera.ts';
import { mapSizeTiles } from '../../../editor/view/navigation.ts';
import { clamp } from '../../../model/numbers.ts';
import { WORLD_PER_TILE } from '../../../model/records.ts';
import { Slot } from '../../../ui/kit/Slot.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { minimapPixels } from '../minimapPixels.ts';

const LARGEST_PX = { width: 200, height: 130 };
const SMALLEST_SIDE_PX = 24;
const REDRAW_DELAY_MS = 200;

export function Minimap(): ReactElement {
  const tilesWide = useTab(({ map }) => mapSizeTiles(map).width) ?? 1;
  const tilesHigh = useTab(({ map }) => mapSizeTiles(map).height) ?? 1;
  const scale = Math.min(LARGEST_PX.width / tilesWide, LARGEST_PX.height / tilesHigh);
  const [width, height] = [tilesWide, tilesHigh].map((tiles) =>
    Math.max(Math.round(tiles * scale), SMALLEST_SIDE_PX),
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const draw = (): void => {
      const map = activeTab()?.map;
      if (!map) return;
      const pixels = minimapPixels(map, { width: tilesWide, height: tilesHigh }, { width, height });
      canvas.current
        ?.getContext('2d', { willReadFrequently: true })
        ?.putImageData(new ImageData(pixels, width, height), 0, 0);
    };
    let timer = setTimeout(draw, REDRAW_DELAY_MS);
    const stop = tabStore.subscribe(({ active }, previous) => {
      if (active?.map.grids === previous.active?.map.grids) return;
      clearTimeout(timer);
      timer = setTimeout(draw, REDRAW_DELAY_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [tilesWide, tilesHigh, width, height]);

  useEffect(() => {
    const follow = (): void => {
      const { visible } = projectionOf();
      const across = (world: number): string => `${(world / WORLD_PER_TILE / tilesWide) * 100}%`;
      const down = (world: number): string => `${(world / WORLD_PER_TILE / tilesHigh) * 100}%`;
      Object.assign(frame.current?.style ?? {}, {
        left: across(visible.x),
        top: down(visible.y),
        width: across(visible.width),
        height: down(visible.height),
      });
    };
    follow();
    return viewChanges.subscribe(follow);
  }, [tilesWide, tilesHigh]);

  const steer = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const share = (offset: number, length: number): number => clamp(offset / length, 0, 1);
    setCamera({
      centerX: share(event.clientX - box.left, box.width) * tilesWide * WORLD_PER_TILE,
      centerY: share(event.clientY - box.top, box.height) * tilesHigh * WORLD_PER_TILE,
    });
  };

  return (
    <div
      className="minimap floating"
      role="img"
      aria-label="Minimap"
      title="Click or drag to move the view"
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <canvas ref={canvas} width={width} height={height} />
      <div ref={frame} className="minimap-view" />
      <Slot id="minimap" />
    </div>
  );
}
