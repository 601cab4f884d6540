import { physicsGrid, type MapContent } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';
import { regionOfRuns, type Region, type Run } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { wholePatchesOf } from '../checks/patches.ts';
import { sheetsOf } from './sheets.ts';
import { coverOf, surveyOf, type Look, type Tally } from './survey.ts';
import type { Swatches } from './swatch.ts';
import { GROUND_COUNT, Ground, Reach, forEachNeighbour, isWall, terrainOf, type Terrain } from './terrain.ts';

/** Cells that are one thing and look like another. */
export interface Mismatch {
  readonly is: Ground;
  readonly looksLike: Ground;
  /** Those that a tee meets from open air. */
  readonly cells: readonly Point[];
  /** These, the ground that they enclose, and a rim for edges and bevels. */
  readonly region: Region;
}

export interface Appearance {
  /** Whether hardly any wall has design. There are then no mismatches. */
  readonly isBare: boolean;
  readonly mismatches: readonly Mismatch[];
}

/** A mark that is seen this often on air, against the ground in question, is scenery. */
const LEAST_SCENERY_SHARE = 0.6;
/** A mark means another ground if it is seen there this many times as often. */
const LEAST_ODDS = 6;
const LEAST_WALL_SHARE = 0.9;
const LEAST_BARE_WALLS = 20;
const MOST_BARE_SHARE = 0.1;
/** Death this near the map's edge ends a fall that was lost anyway. */
const PIT_TILES = 3;
/** Fewer unmarked teleporter tiles together are a secret, or a gap in a dotted marking. */
const LEAST_TELEPORTER_TILES = 3;
const OPEN: readonly number[] = [Ground.air, Ground.unfreeze];
const GROUNDS = Object.values(Ground);
const JUDGED: readonly number[] = [
  Ground.freeze,
  Ground.death,
  Ground.teleporter,
  Ground.hookable,
  Ground.unhookable,
];

const onWalls = (tally: Tally): number =>
  tally[Ground.hookable] + tally[Ground.unhookable] + tally[Ground.hookthrough];

function looksSolid({ filling }: Look): boolean {
  if (!filling) return false;
  const { seenOn, likeFills } = filling;
  const isOnWalls = (tally: Tally): boolean =>
    onWalls(tally) >= LEAST_WALL_SHARE * (onWalls(tally) + tally[Ground.air]);
  // One long fake wall can outweigh a rare tile's real uses, so its layer may speak for it.
  return isOnWalls(seenOn) || (onWalls(seenOn) >= seenOn[Ground.air] && isOnWalls(likeFills));
}

/** What a player who has learnt this map's design would take the cell for. */
function reading(look: Look, ground: Ground): Ground {
  if (ground === Ground.air) return looksSolid(look) ? Ground.hookable : ground;
  if (!JUDGED.includes(ground)) return ground;
  const telling = look.marks.filter(({ seenOn, seenBeside }) => {
    const own = isWall(ground) ? onWalls(seenOn) : seenOn[ground];
    // Bevels of freeze lie mostly on the air beside it, and still show freeze.
    const air = seenOn[Ground.air] - (isWall(ground) ? 0 : seenBeside[ground]);
    return air < LEAST_SCENERY_SHARE * (air + own) || looksSolid(look);
  });
  if (telling.length === 0) return Ground.air;
  const meanings = telling.map(({ seenOn }) => {
    const commonest = GROUNDS.reduce((best, other) => (seenOn[other] > seenOn[best] ? other : best));
    return seenOn[commonest] >= LEAST_ODDS * seenOn[ground] ? commonest : ground;
  });
  return meanings.includes(ground) ? ground : meanings[0];
}

/** Whether a tee meets the cell straight from open air, rather than through freeze or a finish line. */
function facesAir(terrain: Terrain, at: number): boolean {
  let faces = false;
  forEachNeighbour(terrain, at, (beside) => {
    faces ||= terrain.reach[beside] === Reach.entered && OPEN.includes(terrain.grounds[beside]);
  });
  return faces;
}

function worthTelling({ width, height }: Terrain, is: Ground, cells: readonly Point[]): readonly Point[] {
  if (is === Ground.death)
    return cells.filter(({ x, y }) => Math.min(x, y, width - 1 - x, height - 1 - y) >= PIT_TILES);
  if (is !== Ground.teleporter) return cells;
  return wholePatchesOf(cells).flatMap((patch) => (patch.length < LEAST_TELEPORTER_TILES ? [] : patch));
}

function regionAround({ width, height, grounds }: Terrain, is: Ground, cells: readonly Point[]): Region {
  const runs: Run[] = [];
  const add = (y: number, left: number, right: number): void => {
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++)
      runs.push([row, Math.max(left - 1, 0), Math.min(right + 1, width)]);
  };
  for (const patch of wholePatchesOf(cells))
    for (const [at, { x, y }] of patch.sort((a, b) => a.y - b.y || a.x - b.x).entries()) {
      const next = patch.at(at + 1);
      const between =
        next?.y === y && is !== Ground.air ? grounds.subarray(y * width + x, y * width + next.x) : null;
      add(y, x, x + (between?.every((ground) => ground === is) ? between.length : 1));
    }
  return regionOfRuns(runs);
}

export function appearanceOf(map: MapContent, isDDNet: boolean, swatches?: Swatches): Appearance {
  const game = physicsGrid(map, 'game');
  const sheets = game ? sheetsOf(map, gridRect(game), swatches) : [];
  const terrain = terrainOf(map, isDDNet, coverOf(sheets));
  if (!terrain) return { isBare: false, mismatches: [] };
  const { width, grounds, reach } = terrain;
  const { looks, lookAt } = surveyOf(terrain, sheets);
  const readings = new Map<number, Ground>();
  const found = new Map<number, { is: Ground; looksLike: Ground; cells: Point[] }>();
  let [walls, drawnWalls] = [0, 0];
  for (let at = 0; at < grounds.length; at++) {
    if (reach[at] < Reach.touched) continue;
    const is = grounds[at] as Ground;
    if (is === Ground.air && lookAt[at] === 0) continue;
    const key = lookAt[at] * GROUND_COUNT + is;
    const looksLike = readings.get(key) ?? reading(looks[lookAt[at]], is);
    readings.set(key, looksLike);
    if (isWall(is)) walls++;
    if (isWall(is) && looksLike !== Ground.air) drawnWalls++;
    if (looksLike === is || !facesAir(terrain, at)) continue;
    const pair = is * GROUND_COUNT + looksLike;
    if (!found.has(pair)) found.set(pair, { is, looksLike, cells: [] });
    found.get(pair)?.cells.push({ x: at % width, y: Math.floor(at / width) });
  }
  const isBare = walls >= LEAST_BARE_WALLS && drawnWalls <= MOST_BARE_SHARE * walls;
  // A sketch with nothing drawn yet has no design to disagree with.
  if (isBare || looks.length === 1) return { isBare, mismatches: [] };
  const mismatches = [...found.values()].flatMap(({ is, looksLike, cells: all }) => {
    const cells = worthTelling(terrain, is, all);
    return cells.length === 0 ? [] : [{ is, looksLike, cells, region: regionAround(terrain, is, cells) }];
  });
  return { isBare, mismatches };
}
