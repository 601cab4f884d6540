import { gridShifts } from '../../edit/dress/gridLayers.ts';
import { perTab } from '../../editor/tabs/perTab.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { gridOf, layerOf, physicsGrid, type MapDocument } from '../../model/document.ts';
import { PHYSICS_KINDS, type Point } from '../../model/records.ts';
import { regionOfRuns, type Region } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import { movedPoint, reversedBlocks, type TileMove } from '../../model/tileMove.ts';

/**
 * A cell for which the map had no example. It shows only while the map holds there what it held then, so undo, redo
 * and drawing the cell by hand need not know of marks.
 */
interface Mark extends Point {
  readonly digest: number;
  /** Moves by the edit that made the mark. Its place allows for them before they are announced. */
  readonly movesAhead: readonly TileMove[];
}

/** Each costs some look-ups whenever the map changes. The oldest go first. */
const MOST_MARKS = 5000;

export const markStore = perTab<{ made: readonly Mark[]; previewed: readonly Mark[] }>(() => ({
  made: [],
  previewed: [],
}));

/** Of a cell's design and the physics round it. */
function digester(map: MapDocument): (cell: Point) => number {
  const physics = PHYSICS_KINDS.map((kind) => physicsGrid(map, kind));
  // The automapper has its turn after the marks are made.
  const design = [...gridShifts(map)].flatMap(([id, shift]) => {
    const layer = layerOf(map, id);
    return layer.type === 'tiles' && layer.automapper?.automatic ? [] : { grid: gridOf(map, id), shift };
  });
  return ({ x, y }) => {
    let digest = 0;
    const mix = (value: number): number => (digest = (Math.imul(digest, 16_777_619) + value) | 0);
    for (const grid of physics)
      for (let at = 0; at < 9; at++) mix(grid ? idAt(grid, x + (at % 3) - 1, y + Math.floor(at / 3) - 1) : 0);
    // Without the empty ones, a new layer takes no mark away.
    const ids = design.map(({ grid, shift }) => idAt(grid, x + shift.x, y + shift.y));
    for (const id of ids) if (id !== 0) mix(id);
    return digest;
  };
}

export function markUnknown(
  tab: MapTab,
  map: MapDocument,
  cells: readonly Point[],
  isPreview: boolean,
  movesAhead: readonly TileMove[] = [],
): void {
  const { made, previewed } = markStore.stateIn(tab);
  if (cells.length === 0 && previewed.length === 0) return;
  const digestOf = digester(map);
  const marks = cells
    .slice(0, MOST_MARKS)
    .map(({ x, y }) => ({ x, y, digest: digestOf({ x, y }), movesAhead }));
  const keyOf = ({ x, y, digest }: Mark): string => `${x},${y},${digest}`;
  const keys = new Set(marks.map(keyOf));
  const others = (): Mark[] => made.filter((mark) => !keys.has(keyOf(mark)));
  markStore.setStateIn(
    tab,
    isPreview ? { previewed: marks } : { made: [...others(), ...marks].slice(-MOST_MARKS), previewed: [] },
  );
}

export function moveMarks(tab: MapTab, move: TileMove, isUndone: boolean): void {
  const way = isUndone ? reversedBlocks(move) : move;
  const made = markStore
    .stateIn(tab)
    .made.map((mark) =>
      mark.movesAhead.includes(move)
        ? { ...mark, movesAhead: mark.movesAhead.filter((other) => other !== move) }
        : { ...mark, ...movedPoint(mark, way, 1) },
    );
  if (made.length > 0) markStore.setStateIn(tab, { made });
}

export function clearMarks(tab: MapTab): void {
  markStore.setStateIn(tab, { made: [], previewed: [] });
}

const lastAnswers = new WeakMap<MapDocument, { readonly state: object; readonly region: Region }>();

/** The marked cells of the tab's map, or of a preview of it. */
export function unknownRegion(tab: MapTab, map: MapDocument = tab.map): Region {
  const [state, last] = [markStore.stateIn(tab), lastAnswers.get(map)];
  if (last?.state === state) return last.region;
  const marks = map === tab.map ? state.made : [...state.made, ...state.previewed];
  const digestOf = digester(map);
  const standing = marks.filter((mark) => digestOf(mark) === mark.digest);
  const region = regionOfRuns(standing.map(({ x, y }) => [y, x, x + 1]));
  lastAnswers.set(map, { state, region });
  return region;
}
