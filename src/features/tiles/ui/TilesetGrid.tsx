import {
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { useStore } from 'zustand';
import type { Picture } from '../../../editor/files/art.ts';
import { preferenceStore } from '../../../editor/shell/preferences.ts';
import { clamp } from '../../../model/numbers.ts';
import { TILESET_COLUMNS, brushStore, isOffered } from '../brushState.ts';
import { pickToPaint } from '../picking.ts';
import type { Point, Rect, TileKind } from '../../../model/records.ts';
import { rectBetween } from '../../../model/region.ts';
import { PictureCanvas } from '../../../ui/kit/PictureCanvas.tsx';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const IDS = Array.from({ length: TILESET_COLUMNS ** 2 }, (_, id) => id);

export const placeOfId = (id: number): Point => ({
  x: id % TILESET_COLUMNS,
  y: Math.floor(id / TILESET_COLUMNS),
});
export const idOfPlace = ({ x, y }: Point): number => y * TILESET_COLUMNS + x;
const clampPlace = (value: number): number => clamp(Math.floor(value), 0, TILESET_COLUMNS - 1);

function frameStyle({ x, y, width, height }: Rect): CSSProperties {
  const percent = (cells: number): string => `${(cells * 100) / TILESET_COLUMNS}%`;
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

/** Covers the ids that the layer does not take. */
function Blanks({ kind }: { readonly kind: TileKind }): ReactElement {
  useStore(preferenceStore, ({ allowUnused, entitySheet }) => `${allowUnused} ${entitySheet}`);
  const squares = IDS.filter((id) => !isOffered(kind, id))
    .map(placeOfId)
    .map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  return (
    <svg viewBox={`0 0 ${TILESET_COLUMNS} ${TILESET_COLUMNS}`} className="tileset-blanks" aria-hidden>
      <path d={squares.join('')} />
    </svg>
  );
}

interface TilesetGridProps {
  readonly kind: TileKind;
  readonly picture: Picture | null | undefined;
  readonly sizePx: number;
  readonly onHover: (id: number | null) => void;
}

export function TilesetGrid({ kind, picture, sizePx, onHover }: TilesetGridProps): ReactElement {
  const picked = useStore(brushStore, (state) => (state.picked?.kind === kind ? state.picked.rect : null));
  const [anchor, setAnchor] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);

  const hover = (place: Point | null): void => {
    if (place?.x === hovered?.x && place?.y === hovered?.y) return;
    setHovered(place);
    onHover(place && idOfPlace(place));
    if (anchor && place) pickToPaint(kind, rectBetween(anchor, place));
  };
  const placeOf = (event: PointerEvent): Point => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return {
      x: clampPlace(((event.clientX - left) / width) * TILESET_COLUMNS),
      y: clampPlace(((event.clientY - top) / height) * TILESET_COLUMNS),
    };
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const place = placeOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    setAnchor(place);
    pickToPaint(kind, rectBetween(place, place));
  };
  const step = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const from = picked ?? { x: 0, y: 0, width: 1, height: 1 };
    const corner = event.shiftKey ? { x: from.x + from.width - 1, y: from.y + from.height - 1 } : from;
    const to = { x: clampPlace(corner.x + arrow.x), y: clampPlace(corner.y + arrow.y) };
    pickToPaint(kind, rectBetween(event.shiftKey ? from : to, to));
  };

  return (
    <div
      className={picture === null ? 'tileset plain' : 'tileset checker'}
      role="application"
      aria-label="Tileset"
      aria-description="Click or drag to pick tiles. Arrow keys move the pick, and with Shift they extend it."
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={(event) => hover(placeOf(event))}
      onPointerLeave={() => hover(null)}
      onLostPointerCapture={() => setAnchor(null)}
      onKeyDown={step}
    >
      <PictureCanvas picture={picture} widthPx={sizePx} />
      {kind !== 'design' && <Blanks kind={kind} />}
      {hovered && <div className="tileset-frame" style={frameStyle(rectBetween(hovered, hovered))} />}
      {picked && <div className="tileset-frame picked" style={frameStyle(picked)} />}
    </div>
  );
}
