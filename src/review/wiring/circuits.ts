import { cached } from '../../model/cached.ts';
import { BUTTON_IDS, CHECKPOINT_RETURN_IDS, TIME_CHANGE_IDS, TileId } from '../../model/catalogue.ts';
import { physicsGrid, type MapContent } from '../../model/document.ts';
import { distance } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import { idAt, type TileGrid } from '../../model/tileGrid.ts';
import { NUMBER_SPACE_LAYERS, numberSpaceOf, type NumberSpace } from '../../model/tileSearch.ts';
import { patchesOf, type Patch } from './patches.ts';
import { isBeamModifier } from './reach.ts';

export const WIRED_KINDS = ['tele', 'switch', 'tune'] as const;

/** Everything on the map that shares one number. */
export interface Circuit {
  readonly space: NumberSpace;
  readonly number: number;
  /** Tele entries, checkpoints, buttons, or the areas of a tune zone. */
  readonly sources: readonly Patch[];
  /** Exits, or what a switch turns on and off. */
  readonly targets: readonly Patch[];
}

/** A patch and the patches that it is wired to, nearest first. */
export interface Fan {
  readonly space: NumberSpace;
  /** Null for a tile that leads to whichever checkpoint was touched last. */
  readonly number: number | null;
  readonly origin: Patch;
  readonly partners: readonly Patch[];
  readonly direction: 'out' | 'in' | 'none';
}

function spaceOf(grid: TileGrid, { id, number }: Patch): NumberSpace | null {
  // The server ignores the number of a length or pulse tile; that of a penalty or bonus is seconds.
  if (number === 0 || (grid.kind === 'switch' && (isBeamModifier(id) || TIME_CHANGE_IDS.includes(id))))
    return null;
  return numberSpaceOf(grid.kind, id);
}

function isTarget(space: NumberSpace, id: number): boolean {
  if (space === 'switch') return !BUTTON_IDS.includes(id);
  return space !== 'tune' && (id === TileId.teleExit || id === TileId.checkpointExit);
}

const circuitsInGrid = cached((grid: TileGrid): readonly Circuit[] => {
  const found = new Map<string, Circuit & { sources: Patch[]; targets: Patch[] }>();
  for (const patch of patchesOf(grid).all) {
    const space = spaceOf(grid, patch);
    if (!space) continue;
    const key = `${space} ${patch.number}`;
    const circuit = found.get(key) ?? { space, number: patch.number, sources: [], targets: [] };
    found.set(key, circuit);
    circuit[isTarget(space, patch.id) ? 'targets' : 'sources'].push(patch);
  }
  return [...found.values()].sort((a, b) => a.number - b.number);
});

/** In rising order of number. */
export function circuitsOf(map: MapContent, space: NumberSpace): Circuit[] {
  const grid = physicsGrid(map, NUMBER_SPACE_LAYERS[space]);
  return grid ? circuitsInGrid(grid).filter((circuit) => circuit.space === space) : [];
}

function nearestFirst(origin: Patch, patches: readonly Patch[]): Patch[] {
  return patches
    .filter((patch) => patch !== origin)
    .sort((a, b) => distance(a.anchor, origin.anchor) - distance(b.anchor, origin.anchor));
}

function findFan(grid: TileGrid, origin: Patch): Fan | null {
  const circuits = circuitsInGrid(grid);
  if (grid.kind === 'tele' && CHECKPOINT_RETURN_IDS.includes(origin.id)) {
    const exits = circuits.flatMap(({ space, targets }) => (space === 'checkpoint' ? targets : []));
    return {
      space: 'checkpoint',
      number: null,
      origin,
      partners: nearestFirst(origin, exits),
      direction: 'out',
    };
  }
  const space = spaceOf(grid, origin);
  const circuit = circuits.find((other) => other.space === space && other.number === origin.number);
  if (!space || !circuit) return null;
  const fan = (direction: Fan['direction'], partners: readonly Patch[]): Fan => {
    return { space, number: origin.number, origin, direction, partners: nearestFirst(origin, partners) };
  };
  if (space === 'tune') return fan('none', circuit.sources);
  if (isTarget(space, origin.id)) return fan('in', circuit.sources);
  if (space !== 'checkpoint') return fan('out', circuit.targets);
  // A checkpoint without an exit uses that of the next lower number.
  const used = circuits.findLast(
    (other) => other.space === space && other.number <= origin.number && other.targets.length > 0,
  );
  return fan('out', used?.targets ?? []);
}

const fansByPatch = new WeakMap<Patch, Fan | null>();

/** Null for a patch that is not wired, such as a door of number 0. */
export function fanOf(grid: TileGrid, patch: Patch): Fan | null {
  const fan = fansByPatch.get(patch) ?? findFan(grid, patch);
  fansByPatch.set(patch, fan);
  return fan;
}

/** At most one for each of the tele, switch and tune layers. */
export function fansAt(map: MapContent, tile: Point): Fan[] {
  return WIRED_KINDS.flatMap((kind) => {
    const grid = physicsGrid(map, kind);
    // Most cells are empty, and those must not set off the analysis of a whole grid.
    if (!grid || idAt(grid, tile.x, tile.y) === 0) return [];
    const patch = patchesOf(grid).at(tile);
    return (patch && fanOf(grid, patch)) ?? [];
  });
}
