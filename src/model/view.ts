import { WORLD_PER_TILE, type Group, type Point, type Rect } from './records.ts';

/** The centre is in world units. Zoom is the game's: 1 is a player's view and 4 shows four times as far. */
export interface Camera {
  readonly centerX: number;
  readonly centerY: number;
  readonly zoom: number;
  /** How far the centre was panned without parallax, away from the player whose view it is. In world units. */
  readonly aside?: Point;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How far a group follows the zoom: by its parallax as in DDNet, or fully as in Teeworlds 0.7. */
export type ZoomMode = 'parallax' | 'uniform';

export type GroupPlacement = Pick<Group, 'offset' | 'parallax'>;

export const GAME_PLACEMENT: GroupPlacement = { offset: { x: 0, y: 0 }, parallax: { x: 100, y: 100 } };

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export function tileOfWorld({ x, y }: Point): Point {
  return { x: Math.floor(x / WORLD_PER_TILE), y: Math.floor(y / WORLD_PER_TILE) };
}

/** What a player sees at zoom 1, in world units. */
export function baseViewSize(aspect: number): Size {
  let height = Math.sqrt(1_150_000 / aspect);
  if (height * aspect > 1500) height = 1500 / aspect;
  height = Math.min(height, 1050);
  return { width: height * aspect, height };
}

/** The place that parallax is counted from. */
export function playerWorld({ centerX, centerY, aside }: Camera): Point {
  return { x: centerX - (aside?.x ?? 0), y: centerY - (aside?.y ?? 0) };
}

/** How much of the camera's zoom a group takes, from 0 to 1. */
export function zoomShareOf(parallax: Point, zoomMode: ZoomMode): number {
  return zoomMode === 'uniform' ? 1 : Math.min(Math.max(parallax.x, parallax.y, 0), 100) / 100;
}

/** The offset at which a group with this new parallax looks to the camera's player as it does now. */
export function offsetKeepingPlace(group: GroupPlacement, parallax: Point, camera: Camera): Point {
  const player = playerWorld(camera);
  const on = (axis: 'x' | 'y'): number =>
    group.offset[axis] + Math.round((player[axis] * (group.parallax[axis] - parallax[axis])) / 100);
  return { x: on('x'), y: on('y') };
}

/** The rectangle of a group's own coordinates that fills the screen. */
export function visibleWorldRect(
  camera: Camera,
  screen: Size,
  { offset, parallax }: GroupPlacement = GAME_PLACEMENT,
  zoomMode: ZoomMode = 'parallax',
): Rect {
  const base = baseViewSize(screen.width / screen.height);
  const scale = 1 + zoomShareOf(parallax, zoomMode) * (camera.zoom - 1);
  const player = playerWorld(camera);
  // Scaled so that every group slides by the same number of pixels.
  const slide = (axis: 'x' | 'y'): number => (camera.aside ? (camera.aside[axis] * scale) / camera.zoom : 0);
  const [width, height] = [base.width * scale, base.height * scale];
  return {
    x: offset.x + (player.x * parallax.x) / 100 + slide('x') - width / 2,
    y: offset.y + (player.y * parallax.y) / 100 + slide('y') - height / 2,
    width,
    height,
  };
}

/** Converts between screen pixels and one group's world units. */
export class Projection {
  readonly visible: Rect;
  readonly screenPerWorld: number;

  constructor(visible: Rect, screen: Size) {
    this.visible = visible;
    this.screenPerWorld = screen.width / visible.width;
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.visible.x) * this.screenPerWorld, y: (y - this.visible.y) * this.screenPerWorld };
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.visible.x + x / this.screenPerWorld, y: this.visible.y + y / this.screenPerWorld };
  }
}
