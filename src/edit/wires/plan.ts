import type { MapContent } from '../../model/document.ts';
import type { PhysicsKind, Point } from '../../model/records.ts';
import { setTile, type TileFields } from '../tileAccess.ts';
import type { Transaction } from '../transaction.ts';
import { isOpen, physicsIdAt } from './rays.ts';

export interface PlannedTile extends Point {
  readonly kind: PhysicsKind;
  readonly fields: TileFields;
}

/** Tiles to add, all in empty cells. */
export interface Plan {
  readonly title: string;
  readonly tiles: readonly PlannedTile[];
  /** Where it acts in the game. */
  readonly covered: readonly Point[];
  readonly number: number;
  /** Why it cannot be built. It then has no tiles. */
  readonly obstacle?: string;
}

export function blocked(obstacle: string, covered: readonly Point[]): Plan {
  return { title: '', tiles: [], covered, number: 0, obstacle };
}

export const tileName = ({ x, y }: Point): string => `${x}, ${y}`;

/** Adds the tile that shares the plan's number: a button or an exit. */
export function withPartner(map: MapContent, plan: Plan, partner: PlannedTile): Plan {
  if (plan.obstacle) return plan;
  const { kind, x, y, fields } = partner;
  if (!isOpen(map, partner)) return blocked('No tee can get there.', [partner]);
  if (plan.tiles.some((tile) => tile.x === x && tile.y === y))
    return blocked('Click outside what you have just drawn.', [partner]);
  if (physicsIdAt(map, kind, partner) !== 0)
    return blocked(`The ${kind} layer already has a tile at ${tileName(partner)}.`, [partner]);
  return {
    ...plan,
    tiles: [...plan.tiles, { ...partner, fields: { ...fields, number: plan.number } }],
    covered: [...plan.covered, partner],
  };
}

export function buildPlan(edit: Transaction, { tiles }: Plan): void {
  for (const { kind, x, y, fields } of tiles) setTile(edit, kind, x, y, fields);
}
