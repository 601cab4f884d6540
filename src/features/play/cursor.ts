import { projectionOf, cameraStore } from '../../editor/view/camera.ts';
import type { Point } from '../../model/records.ts';
import { optionStore } from './options.ts';

/** The game's defaults. */
const REACH_WORLD = 400;
const DYNAMIC = { reachWorld: 633, deadZoneWorld: 300, followShare: 0.6 } as const;

function scaled({ x, y }: Point, lengthFor: (length: number) => number): Point {
  const length = Math.hypot(x, y);
  const scale = length === 0 ? 0 : lengthFor(length) / length;
  return { x: x * scale, y: y * scale };
}

/** Where the person aims. A captured mouse pushes it about; a free pointer is it. */
export class Cursor {
  private pushed: Point = { x: 160, y: 0 };
  private pointerScreen: Point | null = null;

  /** From the tee, in world units as at zoom 1. */
  get aim(): Point {
    if (!this.pointerScreen) return this.pushed;
    const { centerX, centerY, zoom } = cameraStore.getState().camera;
    const { x, y } = projectionOf().toWorld(this.pointerScreen);
    return scaled({ x: (x - centerX) / zoom, y: (y - centerY) / zoom }, (length) =>
      Math.min(length, REACH_WORLD),
    );
  }

  /** How far the dynamic camera looks ahead of the tee. */
  get lookAhead(): Point {
    if (this.pointerScreen || !optionStore.getState().dynamicCamera) return { x: 0, y: 0 };
    return scaled(this.pushed, (length) => DYNAMIC.followShare * Math.max(0, length - DYNAMIC.deadZoneWorld));
  }

  pointAt(screen: Point): void {
    this.pointerScreen = screen;
  }

  push(countsX: number, countsY: number): void {
    const { sensitivity, dynamicCamera } = optionStore.getState();
    const { x, y } = this.aim;
    const moved = { x: x + (countsX * sensitivity) / 100, y: y + (countsY * sensitivity) / 100 };
    this.pushed = scaled(moved, (length) =>
      Math.min(length, dynamicCamera ? DYNAMIC.reachWorld : REACH_WORLD),
    );
    this.pointerScreen = null;
  }
}
