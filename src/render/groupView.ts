import { clamp } from '../model/numbers.ts';
import type { Group, Rect } from '../model/records.ts';
import { visibleWorldRect, type Camera, type Size, type ZoomMode } from '../model/view.ts';

/** A picture of `screen` pixels, of which the target holds the part `region`. */
export interface Viewport {
  readonly camera: Camera;
  readonly screen: Size;
  readonly region: Rect;
}

/** How one group meets the target. */
export interface GroupView {
  /** The group's coordinates that fill the target. */
  readonly world: Rect;
  /** The part of `world` that the clip leaves. */
  readonly shown: Rect;
  readonly targetPixels: Size;
  /** In the target's pixels, from the top. */
  readonly scissor: Rect | null;
}

function clipPixels(clip: Rect, { camera, screen, region }: Viewport): Rect {
  const game = visibleWorldRect(camera, screen);
  const within = (value: number, most: number): number => clamp(value, 0, most);
  const column = (worldX: number): number =>
    within(Math.round(((worldX - game.x) / game.width) * screen.width) - region.x, region.width);
  const row = (worldY: number): number =>
    within(Math.round(((worldY - game.y) / game.height) * screen.height) - region.y, region.height);
  const [x, y] = [column(clip.x), row(clip.y)];
  return { x, y, width: column(clip.x + clip.width) - x, height: row(clip.y + clip.height) - y };
}

function partOf(world: Rect, whole: Size, part: Rect): Rect {
  const [perColumn, perRow] = [world.width / whole.width, world.height / whole.height];
  return {
    x: world.x + part.x * perColumn,
    y: world.y + part.y * perRow,
    width: part.width * perColumn,
    height: part.height * perRow,
  };
}

/** Null when the clip hides the group. */
export function viewOfGroup(group: Group, viewport: Viewport, zoomMode: ZoomMode): GroupView | null {
  const { camera, screen, region } = viewport;
  const scissor = group.clipped ? clipPixels(group.clip, viewport) : null;
  if (scissor && (scissor.width <= 0 || scissor.height <= 0)) return null;
  const world = partOf(visibleWorldRect(camera, screen, group, zoomMode), screen, region);
  return { world, shown: scissor ? partOf(world, region, scissor) : world, targetPixels: region, scissor };
}

/** The view of the game's own coordinates, which nothing shifts or clips. */
export function viewOfGame({ camera, screen, region }: Viewport): GroupView {
  const world = partOf(visibleWorldRect(camera, screen), screen, region);
  return { world, shown: world, targetPixels: region, scissor: null };
}

export function sameRect(a: Rect | null, b: Rect): boolean {
  return a !== null && a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
