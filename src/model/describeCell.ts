import { TELE_ENTRY_IDS, TileId, tileInfo } from './catalogue.ts';
import { ORIENTATION_FLAGS, type Cell } from './cells.ts';
import { physicsGrid, type MapContent } from './document.ts';
import { PHYSICS_KINDS, type Point, type TileKind } from './records.ts';
import { cellAt, type TileGrid } from './tileGrid.ts';
import { tileUses } from './tileSearch.ts';

const ORIENTATIONS: Readonly<Record<number, string>> = {
  1: 'mirrored left to right',
  2: 'mirrored top to bottom',
  3: 'turned 180°',
  8: 'turned 90°',
  9: 'mirrored and turned 90°',
  10: 'mirrored and turned 270°',
  11: 'turned 270°',
};

function describeExits(tele: TileGrid, cell: Cell): string | null {
  const isEntry = TELE_ENTRY_IDS.includes(cell.id);
  if (!isEntry && cell.id !== TileId.checkpoint) return null;
  const exitId = isEntry ? TileId.teleExit : TileId.checkpointExit;
  const exit = tileUses(tele).find((use) => use.id === exitId && use.number === cell.number);
  if (!exit) return 'no exit';
  return `${exit.count > 1 ? `${exit.count} exits, the first` : 'exit'} at ${exit.x}, ${exit.y}`;
}

export function tileName(kind: TileKind, id: number): string {
  if (id === 0) return 'Air';
  return kind === 'design' ? `Tile ${id}` : (tileInfo(kind, id)?.name ?? `Unknown ${kind} tile #${id}`);
}

/** A cell in words, such as "Teleport from 12, exit at 431, 80". */
export function describeCell(grid: TileGrid, cell: Cell): string {
  const { kind } = grid;
  const info = kind === 'design' ? undefined : tileInfo(kind, cell.id);
  const showsNumber = info ? info.usesNumber : cell.number !== 0;
  const parts = [
    tileName(kind, cell.id) + (showsNumber ? ` ${cell.number}` : ''),
    kind === 'tele' && describeExits(grid, cell),
    kind === 'speedup' &&
      `force ${cell.force}, ${cell.maxSpeed ? `max speed ${cell.maxSpeed}, ` : ''}${cell.angle}°`,
    cell.delay !== 0 && `delay ${cell.delay}`,
    info?.rotatable !== false && ORIENTATIONS[cell.flags & ORIENTATION_FLAGS],
  ];
  return parts.filter(Boolean).join(', ');
}

/** What each physics layer holds at a tile. Air is left out. */
export function describePhysicsAt(map: MapContent, tile: Point): string[] {
  return PHYSICS_KINDS.flatMap((kind) => {
    const grid = physicsGrid(map, kind);
    const cell = grid && cellAt(grid, tile.x, tile.y);
    if (!grid || !cell || cell.id === 0) return [];
    return [(kind === 'front' ? 'Front: ' : '') + describeCell(grid, cell)];
  });
}
