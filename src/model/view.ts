import type { Group, Point, Rect } from './records.ts';

/** The centre is in world units. Zoom is the game's: 1 is a player's view and 4 shows four times as far. */
export interface Camera {
  readonly centerX: number;
  readonly centerY: number;
  readonly zoom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How far a group follows the zoom: by its parallax as in DDNet, or fully as in Teeworlds 0.7. */
export type ZoomMode = 'parallax' | 'uniform';

export type GroupPlacement = Pick<Group, 'offset' | 'parallax'>;

export const GAME_PLACEMENT: GroupPlacement = { offset: { x: 0, y: 0 }, parallax: { x: 100, y: 100 } };

/** What a player sees at zoom 1, in world units. */
export function baseViewSize(aspect: number): Size {
  let height = Math.sqrt(1_150_000 / aspect);
  if (height * aspect > 1500) height = 1500 / aspect;
  height = Math.min(height, 1050);
  return { width: height * aspect, height };
}

/** The rectangle of a group's own coordinates that fills the screen. */
export function visibleWorldRect(
  camera: Camera,
  screen: Size,
  { offset, parallax }: GroupPlacement = GAME_PLACEMENT,
  zoomMode: ZoomMode = 'parallax',
): Rect {
  const base = baseViewSize(screen.width / screen.height);
  const zoomShare = zoomMode === 'uniform' ? 1 : Math.min(Math.max(parallax.x, parallax.y, 0), 100) / 100;
  const scale = 1 + zoomShare * (camera.zoom - 1);
  const [width, height] = [base.width * scale, base.height * scale];
  return {
    x: offset.x + (camera.centerX * parallax.x) / 100 - width / 2,
    y: offset.y + (camera.centerY * parallax.y) / 100 - height / 2,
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
