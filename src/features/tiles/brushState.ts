import { createStore } from 'zustand/vanilla';
import { turnRegionSources } from '../../edit/parts/regionSources.ts';
import { turnRegionQuads } from '../../edit/quads/regionQuads.ts';
import { makeBrush, turnBrush } from '../../edit/tiles/brush.ts';
import type { Turn } from '../../edit/tiles/orientation.ts';
import type { PaintOptions } from '../../edit/tiles/paint.ts';
import { pairBrush } from '../../edit/tiles/pairing.ts';
import {
  DEFAULT_VALUES,
  VALUE_SPECS,
  cellWithValues,
  gridWithValue,
  valueAfter,
  valueNamesOf,
  valuesIn,
  type NewValue,
  type TileValues,
  type ValueName,
} from '../../edit/tiles/values.ts';
import { tileInfo } from '../../model/catalogue.ts';
import { EMPTY_CELL } from '../../model/cells.ts';
import { clamp } from '../../model/numbers.ts';
import type { Rect, TileKind } from '../../model/records.ts';
import { rectRegion } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { activePlacement, selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { chosenPairing, type HeldPart } from './brushPairing.ts';

export const TILESET_COLUMNS = 16;

/** How the painting tools put the brush down. */
export interface Nib {
  readonly sizeTiles: number;
  readonly isRound: boolean;
  readonly scatters: boolean;
  /** How many of the covered cells get a tile while scattering. */
  readonly scatterPercent: number;
}

interface BrushState {
  readonly nib: Nib;
  readonly brush: HeldPart | null;
  /** The values that tiles from the picker take. */
  readonly values: TileValues;
  /** Where in the tileset the brush was picked, if it was. */
  readonly picked: { readonly kind: TileKind; readonly rect: Rect } | null;
  /** Whether the large picker covers the map. */
  readonly pickerOpen: boolean;
}

export const brushStore = createStore<BrushState>(() => ({
  nib: { sizeTiles: 1, isRound: false, scatters: false, scatterPercent: 25 },
  brush: null,
  values: DEFAULT_VALUES,
  picked: null,
  pickerOpen: false,
}));

export function paintOptions(): PaintOptions {
  const { destructive, allowUnused, entitySheet } = preferenceStore.getState();
  const isDDNet = entitySheet === 'ddnet' || entitySheet === 'ddrace';
  return {
    destructive,
    allowUnused: allowUnused || !isDDNet,
    hookthrough: isDDNet,
    frame: activePlacement(activeTab()),
  };
}

export function isOffered(kind: TileKind, id: number): boolean {
  return id === 0 || kind === 'design' || tileInfo(kind, id) !== undefined || paintOptions().allowUnused;
}

/** A brush that fits none of the selected layers is kept for later, and meanwhile counts as none. */
export function usableBrush(
  tab: MapTab | null,
  brush: HeldPart | null = brushStore.getState().brush,
): HeldPart | null {
  if (!tab || !brush) return null;
  return chosenPairing(tab, brush) || pairBrush(tab.map, brush, selectedTileLayerIds(tab)).length > 0
    ? brush
    : null;
}

/** Takes a brush whose tiles keep their own values; the last of each becomes the current one. */
export function setBrush(brush: HeldPart | null): void {
  const values: Record<ValueName, number> = { ...brushStore.getState().values };
  for (const { grid } of brush?.pieces ?? []) {
    if (valueNamesOf(grid.kind).length === 0) continue;
    for (const [name, found] of valuesIn(grid, rectRegion(gridRect(grid)))) {
      const { min, max } = VALUE_SPECS[name];
      values[name] = clamp([...found][found.size - 1], min, max);
    }
  }
  brushStore.setState({ brush, values, picked: null });
}

/** Takes a rectangle of the tileset as the brush. */
export function pickTiles(kind: TileKind, rect: Rect): void {
  const { values } = brushStore.getState();
  const brush = makeBrush(kind, rect, (x, y) => {
    const id = (rect.y + y) * TILESET_COLUMNS + rect.x + x;
    return isOffered(kind, id) ? cellWithValues(kind, id, values) : EMPTY_CELL;
  });
  brushStore.setState({ brush, picked: { kind, rect } });
}

/** Returns whether there was one. */
export function dropBrush(): boolean {
  const isHeld = brushStore.getState().brush !== null;
  setBrush(null);
  return isHeld;
}

export function setBrushValue(name: ValueName, value: NewValue): void {
  brushStore.setState(({ brush, values }) => ({
    values: { ...values, [name]: valueAfter(value, values[name]) },
    brush: brush && {
      ...brush,
      pieces: brush.pieces.map((piece) => ({
        ...piece,
        grid: gridWithValue(piece.grid, rectRegion(gridRect(piece.grid)), name, value),
      })),
    },
  }));
}

export function turnCurrentBrush(turn: Turn): void {
  const { brush, picked } = brushStore.getState();
  if (!brush) return;
  const quads = brush.quads?.map((piece) => turnRegionQuads(piece, brush, turn));
  const sounds = brush.sounds?.map((piece) => turnRegionSources(piece, brush, turn));
  setBrush({
    ...turnBrush(brush, turn, paintOptions().allowUnused),
    ...(quads && { quads }),
    ...(sounds && { sounds }),
  });
  brushStore.setState({ picked });
}
