import type { MapContent } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';
import { rectBetween } from '../../model/region.ts';
import { freeNumbers, takenNumbers } from '../renumber.ts';
import { blocked, type Plan } from './plan.ts';
import { isOpen, physicsIdAt } from './rays.ts';

const RED_TELEPORT_ID = 10;
const BLUE_TELEPORT_ID = 26;
/** The plan is made again at each move of the pointer. */
const MOST_TILES = 2500;

/** Fills what is open and free of the dragged rectangle, under a number that nothing uses yet. */
export function planTeleporter(map: MapContent, from: Point, to: Point, keepsSpeed: boolean): Plan {
  const { x, y, width, height } = rectBetween(from, to);
  if (width * height > MOST_TILES)
    return blocked('Too large. Paint such a teleporter in the Tele layer.', [from, to]);
  const dragged = Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
  const open = dragged.filter((tile) => isOpen(map, tile));
  if (open.length === 0) return blocked('Drag through open space.', dragged);
  const covered = open.filter((tile) => physicsIdAt(map, 'tele', tile) === 0);
  if (covered.length === 0) return blocked('The tele layer already has tiles there.', open);
  const number = freeNumbers(new Set(takenNumbers(map, 'tele'))).at(0);
  if (number === undefined) return blocked('All 255 tele numbers are in use.', covered);
  const fields = { id: keepsSpeed ? BLUE_TELEPORT_ID : RED_TELEPORT_ID, number };
  const tiles = covered.map((tile) => ({ ...tile, kind: 'tele', fields }) as const);
  return { title: `Teleporter ${number}`, tiles, covered, number };
}
