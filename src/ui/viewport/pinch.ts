import { panByScreen, zoomBy } from '../../editor/view/camera.ts';
import { distance } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';

/** Follows the fingers on the map. From a second finger until the last one lifts, they pan and zoom. */
export class Pinch {
  isActive = false;
  private readonly fingers = new Map<number, Point>();

  press(fingerId: number, screen: Point): void {
    this.fingers.set(fingerId, screen);
    if (this.fingers.size > 1) this.isActive = true;
  }

  move(fingerId: number, screen: Point): void {
    if (!this.fingers.has(fingerId)) return;
    const before = this.grip();
    this.fingers.set(fingerId, screen);
    if (!this.isActive) return;
    const after = this.grip();
    panByScreen(before.x - after.x, before.y - after.y);
    if (before.spread > 0 && after.spread > 0) zoomBy(before.spread / after.spread, after);
  }

  lift(fingerId: number): void {
    this.fingers.delete(fingerId);
    if (this.fingers.size === 0) this.isActive = false;
  }

  private grip(): Point & { spread: number } {
    const [a, b = a] = this.fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) };
  }
}
