import { gridOf, layerOf, physicsGrid, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { AutomapperSetting, Rect, TileLayer } from '../../model/records.ts';
import type { Region } from '../../model/region.ts';
import { sameGrid, type TileGrid } from '../../model/tileGrid.ts';
import type { TileMove } from '../../model/tileMove.ts';
import { movedGrid, reframed } from '../layers/resize.ts';
import type { Transaction } from '../transaction.ts';
import { automapAround, automapWithin, changedRects } from './localPass.ts';
import { automapGrid, type PassOptions } from './pass.ts';
import type { RuleConfig } from './rules.ts';

export const MAX_SEED = 1_000_000_000;
export const NO_AUTOMAPPER: AutomapperSetting = { config: -1, seed: 0, automatic: false };

export const randomSeed = (): number => 1 + Math.floor(Math.random() * MAX_SEED);

export interface AutomapJob {
  readonly config: RuleConfig;
  /** 0 takes a new random seed. */
  readonly seed: number;
  /** The game tile to build from, or 0 for all. Without it the rules read the layer itself. */
  readonly referenceId?: number;
}

/** Layers that have had their pass in a transaction. A second one could give other tiles. */
const finished = new WeakMap<Transaction, Set<LayerId>>();

export function designLayer(map: MapContent, layerId: LayerId): TileLayer {
  const layer = layerOf(map, layerId);
  if (layer.type === 'tiles' && layer.kind === 'design') return layer;
  throw new Error('The automapper works on design tile layers only.');
}

export function passOptions(map: MapContent, { seed, referenceId }: Omit<AutomapJob, 'config'>): PassOptions {
  const grid = physicsGrid(map, 'game');
  const reference = grid && referenceId !== undefined ? { grid, onlyId: referenceId } : undefined;
  return { seed: seed || randomSeed(), reference };
}

/** Gives a layer the result of a pass. */
export function putAutomapped(edit: Transaction, layerId: LayerId, grid: TileGrid): void {
  edit.setGrid(layerId, grid);
  finished.set(edit, (finished.get(edit) ?? new Set<LayerId>()).add(layerId));
}

/** Over the whole layer, or only a region of it. */
export function automapLayer(edit: Transaction, layerId: LayerId, job: AutomapJob, region?: Region): void {
  const map = edit.settle();
  designLayer(map, layerId);
  const [grid, options] = [gridOf(map, layerId), passOptions(map, job)];
  putAutomapped(
    edit,
    layerId,
    region ? automapWithin(grid, job.config, options, region) : automapGrid(grid, job.config, options),
  );
}

const FOLLOWS_REFERENCE =
  'This layer is drawn automatically from the game layer, which overrules what you paint in it. Paint the game layer, or switch Automatic off.';

/** Where the tiles of a layer that made these moves lie over other game tiles than before. */
function referenceChanges(old: TileGrid | undefined, now: TileGrid, moves: readonly TileMove[]): Rect[] {
  const size = moves.at(-1)?.size;
  return changedRects(old && moves.reduce(movedGrid, old), size ? reframed(now, size, { x: 0, y: 0 }) : now);
}

/**
 * Automaps round what has changed since `before`, in the layer and in its reference. Tiles that only moved with the
 * layer have not changed: random rules go by position, and would give them other looks.
 */
export function automapChanges(
  edit: Transaction,
  before: MapContent,
  layerId: LayerId,
  job: AutomapJob,
): void {
  const map = edit.settle();
  const [old, grid] = [before.grids.get(layerId), gridOf(map, layerId)];
  if (!old || finished.get(edit)?.has(layerId)) return;
  const moves = edit.moves.get(layerId) ?? [];
  const moved = moves.reduce(movedGrid, old);
  if (moved.width !== grid.width || moved.height !== grid.height) return automapLayer(edit, layerId, job);
  const options = passOptions(map, job);
  const inLayer = changedRects(moved, grid);
  const inReference = options.reference
    ? referenceChanges(physicsGrid(before, 'game'), options.reference.grid, moves)
    : [];
  if (inLayer.length + inReference.length === 0) return;
  const automapped = automapAround(grid, job.config, options, [...inLayer, ...inReference]);
  edit.setGrid(layerId, automapped);
  if (options.reference && inReference.length === 0 && !sameGrid(automapped, grid))
    edit.notes.add(FOLLOWS_REFERENCE);
}

export function setAutomapper(edit: Transaction, layerId: LayerId, fields: Partial<AutomapperSetting>): void {
  const layer = designLayer(edit.map, layerId);
  const old = layer.automapper ?? NO_AUTOMAPPER;
  const next = { ...old, ...fields };
  if (next.config === old.config && next.seed === old.seed && next.automatic === old.automatic) return;
  edit.put('layers', { ...layer, automapper: next });
}
